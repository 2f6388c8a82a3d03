/**
 * The script of a package's one page. It runs on the platform's origin, frames the site, and carries
 * that frame's calls to SCORM's API. Its source is copied into each package and can never be mended
 * there, so it decides nothing and uses nothing from outside this function.
 * docs/contributing/formats.md has the messages.
 * @param {string} address of the set's page
 */
// biome-ignore lint/correctness/noUnusedVariables: package.js copies it
function launcher(address) {
  const VERSION = 1;
  const site = new URL(address).origin;
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
  const trouble = /** @type {HTMLElement} */ (document.querySelector("p"));
  const patience = setTimeout(() => trouble.removeAttribute("hidden"), 10000);
  const began = Date.now();
  /** @type {any} */
  let api = null;

  /** The API in a window or above it. @param {any} place @returns {unknown} */
  function find(place) {
    try {
      if (place?.API) return place.API;
    } catch {
      // That window has another origin.
    }
    return place && place.parent !== place ? find(place.parent) : null;
  }

  /** @param {string[]} call */
  async function run([verb, name, value]) {
    try {
      if (verb === "reach") {
        const signal = AbortSignal.timeout(10000);
        await fetch(location.href, { method: "HEAD", mode: "no-cors", cache: "no-store", signal });
        return "true";
      }
      if (verb === "get") return String(api.LMSGetValue(name) ?? "");
      return String(verb === "set" ? api.LMSSetValue(name, value) : api.LMSCommit(""));
    } catch {
      return null;
    }
  }

  /** Only once the site has loaded, since a platform may count an empty visit as completed. */
  function start() {
    try {
      const found = /** @type {any} */ (find(window) || find(top?.opener));
      if (String(found.LMSInitialize("")) !== "true") return;
      api = found;
    } catch {
      return;
    }
    run(["set", "cmi.core.exit", "suspend"]);
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== site || data?.gridPuzzles !== "hello") return;
    clearTimeout(patience);
    trouble.hidden = true;
    if (!api) start();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = async ({ data: calls }) =>
      port1.postMessage(await Promise.all(calls.map(run)));
    frame.contentWindow?.postMessage({ gridPuzzles: VERSION }, site, api ? [port2] : []);
  });
  addEventListener("pagehide", () => {
    if (!api) return;
    const spent = new Date(Math.min(Date.now() - began, 86399000)).toISOString().slice(11, 19);
    run(["set", "cmi.core.session_time", spent]);
    api.LMSFinish("");
    api = null;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  frame.src = address;
}
