/** A set as a SCORM 1.2 package: a zip of a manifest, and one page that frames the site. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Package = (() => {
  const ON_DISK =
    "A package opens the exercises from this site’s address, and a copy on a disk has none that a platform can reach. Open this page on the published site, and paste your link there.";

  /** Words that stay text in XML and HTML, less the characters that XML forbids. @param {string} words */
  const text = (words) =>
    words
      .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
      .replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

  /** @param {string} id @param {string} title */
  const manifest = (id, title) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="grid-puzzles-${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="set">
    <organization identifier="set">
      <title>${text(title)}</title>
      <item identifier="work" identifierref="page">
        <title>${text(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

  /** @param {string} address @param {string} title */
  const page = (address, title) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${text(title)}</title>
<style>
  html, body { height: 100%; margin: 0; color-scheme: light dark; font-family: sans-serif }
  body { display: flex; flex-direction: column }
  p { margin: 1em }
  iframe { flex: 1; width: 100%; border: 0 }
</style>
<p role="alert" hidden>The exercises have not loaded from ${text(new URL(address).host)}. Check your
connection and open this again. If that does not help, tell your teacher: that site may be blocked.</p>
<noscript>These exercises need JavaScript.</noscript>
<iframe title="${text(title)}" allow="fullscreen; clipboard-write"></iframe>
<script>
(${launcher})(${JSON.stringify(address).replaceAll("<", "\\u003c")});
</script>
</html>
`;

  /** @param {Uint8Array} bytes */
  function crc32(bytes) {
    let sum = -1;
    for (const byte of bytes) {
      sum ^= byte;
      for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    }
    return ~sum;
  }

  /** Numbers of so many bytes each, low byte first. @param {number} size @param {number[]} numbers */
  const little = (size, ...numbers) =>
    numbers.flatMap((n) => Array.from({ length: size }, (_, i) => (n >>> (8 * i)) & 255));

  /** A zip, with nothing compressed. @param {Record<string, string>} files */
  function zip(files) {
    const FIRST_DAY = 33; // 1 January 1980, so that one set always gives the same bytes
    /** @type {number[][]} */
    const [body, directory] = [[], []];
    for (const entry of Object.entries(files)) {
      const [name, data] = entry.map((each) => new TextEncoder().encode(each));
      const facts = [
        ...little(2, 10, 0, 0, 0, FIRST_DAY), // version, flags, method, time, date
        ...little(4, crc32(data), data.length, data.length),
        ...little(2, name.length, 0),
      ];
      const place = [...little(2, 0, 0, 0), ...little(4, 0, body.length)];
      directory.push(...little(4, 0x02014b50), ...little(2, 10), ...facts, ...place, ...name);
      body.push(...little(4, 0x04034b50), ...facts, ...name, ...data);
    }
    const count = Object.keys(files).length;
    const sizes = [...little(2, 0, 0, count, count), ...little(4, directory.length, body.length)];
    const end = [...little(4, 0x06054b50), ...sizes, ...little(2, 0)];
    return new Blob([Uint8Array.from([...body, ...directory, ...end])]);
  }

  /** Hand her the package, and say what to do with it, or why there is none. @param {Sets} sets */
  function download(sets) {
    if (location.protocol === "file:") return ON_DISK;
    sets.giveOut();
    const { set } = sets;
    const title = set.title.trim() || "Exercises";
    const address = Pool.address("teachers/platform.html") + Links.write(set);
    const files = {
      "imsmanifest.xml": manifest(set.id, title),
      "index.html": page(address, title),
    };
    const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}-scorm.zip`.replace(/^-+/, "");
    Dom.download(name, zip(files), "application/zip");
    const blocked =
      " This site’s address does not begin with https, so most platforms will not show it.";
    return `Add ${name} to your platform as a SCORM package, without unpacking it.${isSecureContext ? "" : blocked}`;
  }

  /** @param {Sets} sets @param {HTMLElement} said */
  function button(sets, said) {
    const press = () => said.replaceChildren(download(sets));
    const element = Dom.button("Download for a learning platform", press);
    sets.watch(() => Dom.enable(element, sets.set.items.length));
    return element;
  }

  return { button };
})();
