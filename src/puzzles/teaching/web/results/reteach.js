/**
 * The way from a question to the step of a lesson that teaches it. teaching/steps.py finds each
 * family's step; a lesson's own question is a step already.
 *
 * @typedef {{address: string, id: string, title: string}} Step
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Reteach = (() => {
  /** @type {Record<string, Step>} */
  let steps = {};

  /** Without the steps, the results are still shown. */
  async function load() {
    await Pool.use(["assets/steps.js"]).catch(() => {});
    steps = Reflect.get(window, "STEPS") ?? {};
  }

  /** A link that opens the step as a slide, in a tab of its own. @param {Column} column */
  function link({ item, id = "", kept }) {
    const own = id.startsWith("ask.");
    const family = id ? id.replace(/\.\d+$/, "") : item;
    const step = (!own && steps[family]) || (id && !kept && { address: item, id, title: "" });
    if (!step) return undefined;
    const href = `${Pool.address(step.address)}#present=${step.id}`;
    const words = `Project the lesson step${step.title && `: ${step.title}`}`;
    return Dom.make("a", { class: "gp-button gp-reteach", href, target: "_blank" }, words);
  }

  return { load, link };
})();
