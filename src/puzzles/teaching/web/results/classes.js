/**
 * The class lists in a ledger, and who on them wrote each hand-in.
 *
 * A typed name is matched if it is one pupil's whole name, ID or address. Part of a name, or a name
 * that she has explained before, is matched only if nobody else's hand-in claims that pupil.
 * Anything else is a doubt, and is put to her.
 *
 * @typedef {Listed & {key: string, group: string, words: string[], label: string}} Person `label`
 *   tells namesakes apart
 * @typedef {{id: string, name: string, people: Person[]}} Group a class
 * @typedef {{whole: Person[], part: Person[], begins: Person[], near: Person[]}} Fit
 * @typedef {{filed: Filed[], name: string, person?: Person, sure: boolean, doubt: boolean,
 *   recalled: boolean, candidates: Person[]}} Author
 * @typedef {{groups: Group[], authors: Author[], missing: Person[]}} Register of one assignment
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Classes {
  /** The kinds of fact whose keys go on with a class's id. */
  static #KINDS = ["class", "pupil", "for", "who"];
  static order = new Intl.Collator(undefined, { numeric: true }).compare;

  /** Whether a slip of one letter, or of two neighbours, makes one word the other. @param {string} a @param {string} b */
  static #slip(a, b) {
    const cuts = (/** @type {string} */ word) => [
      word,
      ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1)),
    ];
    return Math.min(a.length, b.length) > 2 && cuts(a).some((cut) => cuts(b).includes(cut));
  }

  /** Whether each of some words fits a different one of others. @param {string[]} some @param {string[]} others @param {(a: string, b: string) => boolean} fits */
  static #within(some, others, fits) {
    const free = [...others];
    return [...some]
      .sort((a, b) => b.length - a.length)
      .every((word) => {
        const at = free.includes(word) ? free.indexOf(word) : free.findIndex((o) => fits(word, o));
        return at >= 0 && free.splice(at, 1);
      });
  }

  /** How a typed name fits each of these people. @param {string} name @param {Person[]} people @returns {Fit} */
  static fit(name, people) {
    const [typed, key] = [ClassList.words(name), ClassList.key(name)];
    const [joined, plain] = [typed.join(""), name.trim().toLowerCase()];
    const initial = (/** @type {string} */ a, /** @type {string} */ b) =>
      a === b[0] && /\p{Ll}/u.test(a);
    const begins = (/** @type {string} */ a, /** @type {string} */ b) => b.startsWith(a);
    /** @type {Fit} */
    const fit = { whole: [], part: [], begins: [], near: [] };
    for (const person of people) {
      const { words, id, email } = person;
      const spelt = [person.name, id, email].some((each) => each && each.toLowerCase() === plain);
      const same = typed.length === words.length && Classes.#within(typed, words, () => false);
      const shared = typed.some((word) => word[1] && words.includes(word));
      if (spelt || (joined && (same || joined === words.join("") || key === person.key)))
        fit.whole.push(person);
      else if (shared && Classes.#within(typed, words, initial)) fit.part.push(person);
      else if (shared && words[1] && Classes.#within(words, typed, initial)) fit.part.push(person);
      else if (joined && Classes.#within(typed, words, begins)) fit.begins.push(person);
      else if (typed.some((a) => words.some((b) => a[2] && b[2] && (begins(a, b) || begins(b, a)))))
        fit.near.push(person);
    }
    return fit;
  }

  /** @type {Map<string, Fit>} */
  #fits = new Map();

  /** The classes as they stand now. Make another after a change. @param {Ledger} ledger */
  constructor(ledger) {
    this.ledger = ledger;
    const pupils = ledger.all("pupil").filter(({ value }) => value);
    /** @type {Group[]} */
    this.all = ledger
      .all("class")
      .map(({ key: [, id], value: name }) => {
        const listed = pupils.filter(({ key }) => key[1] === id);
        listed.sort((a, b) => a.value.place - b.value.place || (a.key[2] < b.key[2] ? -1 : 1));
        const people = listed.map(({ key, value }) => {
          const twins = listed.filter((each) => each.value.name === value.name);
          const mark = value.id || value.email || twins.findIndex((each) => each.key === key) + 1;
          const label = twins[1] ? `${value.name} (${mark})` : value.name;
          return { ...value, key: key[2], group: id, words: ClassList.words(value.name), label };
        });
        return { id, name, people };
      })
      .sort((a, b) => Classes.order(a.name, b.name));
    this.answers = ledger.all("who").filter(({ value }) => value.always);
  }

  /** Keep a list, as a new class or in place of one's old list. Gives its id. @param {string} name @param {Listed[]} listed @param {Group} [old] */
  keep(name, listed, old) {
    // The id comes from the name, so lists that are pasted at home and at school merge.
    let id = old?.id ?? ClassList.words(name).join("");
    while (!old && this.all.some((group) => group.id === id)) id += "+";
    const free = new Set(old?.people);
    const keys = new Set();
    const alone = (/** @type {Listed} */ one, /** @type {Listed[]} */ all) =>
      all.filter((each) => ClassList.key(each.name) === ClassList.key(one.name)).length === 1;
    // A pupil keeps her key, and so her hand-ins, when her name is mended or her ID is added.
    const known = listed.map((each) => {
      const same = (/** @type {"id" | "email"} */ field) =>
        [...free].find((was) => each[field] && was[field] === each[field]);
      const namesake = [...free].find(
        (was) => ClassList.key(was.name) === ClassList.key(each.name),
      );
      const plain =
        namesake &&
        !(each.id && namesake.id) &&
        alone(each, listed) &&
        alone(namesake, old?.people ?? []);
      const was = same("id") ?? same("email") ?? (plain ? namesake : undefined);
      if (was && free.delete(was)) keys.add(was.key);
      return was?.key;
    });
    for (const [place, each] of listed.entries()) {
      const mark = alone(each, listed) ? "" : `#${each.id || each.email}`;
      let key = known[place] ?? ClassList.key(each.name) + mark;
      while (!known[place] && keys.has(key)) key += "+";
      keys.add(key);
      this.ledger.set(["pupil", id, key], { ...each, place });
    }
    for (const { key } of free) if (!keys.has(key)) this.ledger.set(["pupil", id, key], null);
    this.ledger.set(["class", id], name);
    return id;
  }

  /** The facts to drop with a class. @param {Group} group */
  traces = ({ id }) => Classes.#KINDS.flatMap((kind) => this.ledger.all(kind, id));

  /** Say whether an assignment was set for a class. @param {Pile} pile @param {Group} group @param {boolean} on */
  assign(pile, group, on) {
    this.ledger.set(["for", group.id, pile.id], on);
  }

  /** Say who wrote a hand-in: somebody, or nobody on the list. @param {Pile} pile @param {Author} author @param {Person | undefined} person @param {boolean} always whether that name means them in other assignments too */
  answer(pile, { filed }, person, always) {
    for (const group of this.of(pile)) {
      const key = person?.group === group.id ? person.key : null;
      this.assign(pile, group, true);
      this.ledger.set(["who", group.id, ...Filing.author(filed[0])], { key, always });
    }
  }

  /** Whether she said that an author's name always means one pupil. @param {Author} author */
  always({ filed }) {
    const author = Ledger.id(Filing.author(filed[0]));
    return this.answers.some(({ key }) => Ledger.id(key.slice(2)) === author);
  }

  /** @param {string} name @param {Group} group */
  #fit(name, group) {
    const id = `${group.id}:${name}`;
    const fit = this.#fits.get(id) ?? Classes.fit(name, group.people);
    this.#fits.set(id, fit);
    return fit;
  }

  /** The classes that she has said an assignment is for, and those that its names show. @param {Pile} pile */
  of(pile) {
    const names = [...new Set(pile.filed.map(({ name }) => name))];
    const said = (/** @type {Group} */ { id }) => this.ledger.get("for", id, pile.id);
    const claims = this.all
      .filter((group) => said(group) !== false)
      .map((group) => {
        const whole = names.filter((name) => this.#fit(name, group).whole[0]);
        const some = names.filter((name) => this.#fit(name, group).part[0]).concat(whole);
        return { group, whole, some: new Set(some), weight: some.length + whole.length };
      })
      .sort(
        (a, b) => Number(said(b.group) ?? 0) - Number(said(a.group) ?? 0) || b.weight - a.weight,
      );
    const [taken, groups] = [new Set(), new Set()];
    for (const { group, whole, some, weight } of claims) {
      const own = [...some].filter((name) => !taken.has(name));
      const most = 2 * own.length > Math.min(names.length - taken.size, group.people.length);
      const evident = own[2] || whole.some((name) => !taken.has(name));
      const tied = claims.some(
        (rival) =>
          rival.group !== group &&
          rival.weight === weight &&
          own.every((name) => rival.some.has(name)),
      );
      // One visitor from another class does not make that whole class late.
      const enough = !groups.size || own[2];
      if (!said(group) && !(most && evident && enough && !tied)) continue;
      groups.add(group);
      for (const name of some) taken.add(name);
    }
    return this.all.filter((group) => groups.has(group));
  }

  /** Whom she has said that a name always means: nobody if null, and not known if undefined. @param {string} name @param {Group[]} groups */
  #recalled(name, groups) {
    const alike = (/** @type {Fact} */ { key }) =>
      groups.some(({ id }) => id === key[1]) && ClassList.key(key[4]) === ClassList.key(name);
    if (!this.answers.some(alike)) return undefined;
    const said = this.ledger.all("who").filter((fact) => alike(fact) && fact.value.key !== null);
    const meant = new Set(said.map(({ key, value }) => this.#person(key[1], value.key)));
    return meant.size > 1 ? undefined : meant.size ? [...meant][0] : null;
  }

  /** @param {string} group @param {string} key */
  #person(group, key) {
    return this.all.find(({ id }) => id === group)?.people.find((each) => each.key === key);
  }

  /** @param {Filed[]} filed one author's @param {Group[]} groups @returns {Author} */
  #author(filed, groups) {
    const { name } = filed[0];
    const fits = groups.map((group) => this.#fit(name, group));
    const all = (/** @type {keyof Fit} */ how) => fits.flatMap((fit) => fit[how]);
    const [whole, part, begins] = [all("whole"), all("part"), all("begins")];
    /** @type {string[]} */
    const typed = ClassList.words(name);
    const slips =
      whole[0] || part[0]
        ? []
        : groups
            .flatMap(({ people }) => people)
            .filter(({ words }) => words.some((a) => typed.some((b) => Classes.#slip(a, b))));
    const close = [...whole, ...part, ...begins];
    const candidates = [...new Set(close[0] ? close : [...all("near"), ...slips])];
    const author = { filed, name, candidates, sure: false, doubt: false, recalled: false };
    const said = groups.map(({ id }) => this.ledger.get("who", id, ...Filing.author(filed[0])));
    const [told] = groups.flatMap(({ id }, i) => this.#person(id, said[i]?.key) ?? []);
    if (told || said.every((each) => each?.key === null))
      return { ...author, person: told, sure: true };
    const full = whole.length === 1 && (typed[1] || !typed.includes(whole[0].words[0]));
    if (full) return { ...author, person: whole[0], sure: true };
    const recalled = this.#recalled(name, groups);
    if (recalled !== undefined) return { ...author, person: recalled ?? undefined, recalled: true };
    const alone = close.length === 1 && !begins[0];
    return alone ? { ...author, person: close[0] } : { ...author, doubt: true };
  }

  /** @param {Pile} pile @returns {Register} */
  register(pile) {
    const groups = this.of(pile);
    const byAuthor = Markbook.groups(pile.filed, (each) => Ledger.id(Filing.author(each)));
    const claims = byAuthor
      .sort((a, b) => Filing.order(a[0], b[0]))
      .map((filed) => this.#author(filed, groups));
    const authors = claims.map((author) => {
      const rival = (/** @type {Author} */ { person, filed }) =>
        person === author.person && filed[0].pupil !== author.filed[0].pupil;
      if (author.sure || !author.person || !claims.some(rival)) return author;
      const candidates = [...new Set([author.person, ...author.candidates])];
      return { ...author, candidates, person: undefined, doubt: true };
    });
    const done = new Set(authors.map(({ person }) => person));
    const missing = groups.flatMap(({ people }) => people).filter((each) => !done.has(each));
    return { groups, authors, missing };
  }

  /** The table's rows: a pupil on the list has one, however many devices she used. @param {Register} register @param {Filing} filing @returns {Entrant[]} */
  static entrants({ authors }, filing) {
    const rows = Markbook.groups(authors, (author) => author.person ?? author);
    rows.sort((a, b) => Filing.order(a[0].filed[0], b[0].filed[0]));
    const nameOf = (/** @type {Author[]} */ [{ person, name }]) => person?.label ?? name;
    const alike = Markbook.groups(rows, (row) => nameOf(row).toLowerCase());
    return alike.flatMap((twins) =>
      twins.map((row, i) => ({
        name: nameOf(row) + (twins[1] ? ` (${i + 1})` : ""),
        handIns: filing.ranked(row.flatMap(({ filed }) => filed)),
      })),
    );
  }
}
