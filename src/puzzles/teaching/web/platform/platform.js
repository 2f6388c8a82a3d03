/**
 * The pupil's page inside a package. The platform says who is there and keeps the work, and the
 * browser's storage is neither read nor written.
 */
class Platform {
  static #PAUSE = 1000; // milliseconds without a change, before a commit
  static #RETRY = 10_000;
  static #BY_TEXT = "Press Hand in for a text to send instead.";
  static #FINAL =
    "Your learning platform keeps your work as you go. Once you hand in and leave, it may only let you look.";
  static #MISSING = "Not saved: no learning platform answered.";
  /** Why nothing is written at all. */
  static #APART = {
    missing: `${Platform.#MISSING} ${Platform.#BY_TEXT}`,
    unread: `Not saved: the work that the platform holds could not be read, and is left as it is. ${Platform.#BY_TEXT}`,
    review: "You are looking back at work that you handed in. Changes are not saved.",
    browse: "This is a preview. Nothing is saved.",
  };

  /** @param {HTMLElement} main @param {Catalogue} catalogue */
  static async mount(main, catalogue) {
    Saved.forgetful();
    const work = await Assignment.load(main, catalogue);
    if (!work) return;
    const scorm = await Scorm.connect();
    const about = ["student_name", "student_id", "lesson_mode"].map((name) => `cmi.core.${name}`);
    const kept = [Scorm.WORK, Scorm.SCORE, Scorm.STATUS, "cmi.interactions._count"];
    const [name, id, mode, saved, score, status, count] =
      (await scorm?.read(...about, ...kept)) ?? [];
    const pupil = new Pupils(work.set).fresh(Platform.#spoken(name ?? "") || (id ?? ""));
    if (id) pupil.id = Links.digest(id + work.set.id) + Links.digest(work.set.id + id);
    const suspended = new Suspended(saved ?? "", work, pupil);
    // Moodle counts a visit that sets no status as completed, and would then let her only look.
    if (scorm && status === "not attempted") {
      await scorm.write({ [Scorm.STATUS]: mode === "browse" ? "browsed" : "incomplete" });
    }
    const looking = mode === "review" || mode === "browse" ? mode : null;
    const apart = scorm ? (saved !== null && suspended.readable ? looking : "unread") : "missing";
    const record = { score: Number(score) || 0, status: status ?? "", count: Number(count) || 0 };
    const place = main.appendChild(Dom.make("div"));
    const open = () => {
      new Platform(place, work, pupil, suspended, record, apart ? Platform.#APART[apart] : scorm);
    };
    if (pupil.name) open();
    else place.append(Dom.note(scorm ? "" : Platform.#MISSING), SignIn.begin(pupil, [], open));
  }

  /** SCORM gives a name as "Last, First". @param {string} name */
  static #spoken = (name) =>
    name
      .replace(/^([^,]*),([^,]*)$/, "$2 $1")
      .replace(/\s+/g, " ")
      .trim();

  /** @param {MarkedQuestion[]} questions */
  static #some(questions) {
    if (questions.length > 8) return `${questions.length} questions`;
    return `question${questions[1] ? "s" : ""} ${questions.map(({ number }) => number).join(", ")}`;
  }

  #said = Dom.make("small", { class: "gp-note" });
  /** The writes and commits so far. Each waits for those before it. */
  #queue = Promise.resolve();
  #stale = true;
  #timer = 0;
  /** @type {string[]} What there is no room for. */
  #crowded = [];
  /** Whether an answer is too long for the report. */
  #cut = false;
  #desk;
  #suspended;
  #record;
  #scorm;

  /**
   * @param {HTMLElement} place @param {SetWork} work @param {Pupil} pupil @param {Suspended} suspended
   * @param {{score: number, status: string, count: number}} record as the platform had it
   * @param {Scorm | string | null} scorm or why nothing is to be written
   */
  constructor(place, work, pupil, suspended, record, scorm) {
    this.#scorm = scorm instanceof Scorm ? scorm : null;
    this.#suspended = suspended;
    const finished = ["completed", "passed", "failed"].includes(record.status);
    this.#record = { ...record, status: finished ? record.status : "incomplete" };
    const changed = () => {
      pupil.time = Date.now();
      this.#desk.update();
      this.#save();
    };
    const send = async () =>
      typeof scorm === "string" ? { sent: false, words: "" } : this.#handIn();
    this.#desk = new Desk(work, pupil, { changed, send });
    const { element } = this.#desk;
    place.replaceChildren(element);
    if (typeof scorm === "string") this.#desk.warn(scorm);
    else {
      element.querySelector(".gp-who > span")?.after(this.#said);
      element.querySelector(".gp-handing > .gp-controls")?.before(Dom.note(Platform.#FINAL));
    }
    const held = suspended.marked(this.#desk.progress()).filter((each) => each.held);
    const gone = `There was no room to keep what you answered to ${Platform.#some(held)}. Your teacher still has that, and any marks, unless you answer again.`;
    if (held[0]) place.prepend(Dom.make("div", { class: "gp-pupil" }, Dom.note(gone)));
    changed();
  }

  /** Write at once, so that leaving loses nothing, and commit after a pause. */
  #save() {
    if (!this.#scorm) return;
    this.#stale = true;
    this.#said.textContent = "Saving…";
    this.#sync(false);
    this.#commitIn(Platform.#PAUSE);
  }

  /** @param {number} milliseconds */
  #commitIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sync(true), milliseconds);
  }

  /** @param {boolean} commit */
  #sync(commit) {
    const scorm = /** @type {Scorm} */ (this.#scorm);
    this.#queue = this.#queue.then(async () => {
      if (this.#stale || scorm.refused.size) await scorm.write(this.#values());
      if (!commit) return;
      await scorm.commit();
      const fault = this.#fault();
      const warnings = [...(fault ? [fault, Platform.#BY_TEXT] : []), ...this.#crowded];
      this.#desk.warn(warnings.join(" "));
      if (this.#stale) return;
      if (scorm.lapsed) this.#commitIn(Platform.#RETRY);
      this.#said.textContent = warnings[0] ? "" : "Saved";
    });
    return this.#queue;
  }

  /** Everything that the platform should hold. */
  #values() {
    this.#stale = false;
    const questions = this.#suspended.marked(this.#desk.progress());
    const { score, status, count } = this.#record;
    const report = PlatformReport.interactions(questions, this.#suspended, count);
    const { text, answers, positions } = this.#suspended.pack(questions);
    const cut = questions.filter(PlatformReport.isCut);
    this.#cut = cut.length > 0;
    this.#crowded = [
      answers[0] &&
        `The platform is full: next time you will have your marks, but not what you answered to ${Platform.#some(answers)}.`,
      positions && "There is no room to keep where you are in the lessons’ puzzles.",
      cut[0] && `Your teacher will not see the end of your long answer to ${Platform.#some(cut)}.`,
    ].filter((words) => typeof words === "string");
    const mark = PlatformReport.score(questions, score);
    const state = { [Scorm.STATUS]: status, "cmi.core.exit": "suspend", [Scorm.WORK]: text };
    return { ...state, ...mark, ...report };
  }

  /** What has gone wrong, in a pupil's words. */
  #fault() {
    const { lapsed, refused } = /** @type {Scorm} */ (this.#scorm);
    if (lapsed) return "Not saved: the connection is lost. This page keeps trying.";
    const what = [
      refused.has(Scorm.WORK) && "your work for next time",
      (refused.has(Scorm.SCORE) || refused.has(Scorm.STATUS)) && "your mark",
      [...refused].some((name) => name.includes("interactions")) && "your answers for your teacher",
    ].filter(Boolean);
    return what[0] ? `Not saved: the platform refused ${what.join(", and ")}.` : "";
  }

  async #handIn() {
    if (this.#record.status === "incomplete") this.#record.status = "completed";
    this.#stale = true;
    clearTimeout(this.#timer);
    await this.#sync(true);
    if (this.#fault()) return { sent: false, words: "The platform does not have all your work." };
    if (this.#cut)
      return { sent: false, words: "Handed in, but for the end of a very long answer." };
    const questions = this.#suspended.marked(this.#desk.progress());
    const waiting = questions.some(({ outcome }) => outcome === "open");
    const more = waiting ? " What only your teacher can mark scores 0 for now." : "";
    return { sent: true, words: `Handed in.${more}` };
  }
}
