// A browser too old for the scripts runs none, and so shows the whole page, as it would on paper.
// This file is ES5, and comes first. docs/contributing/formats.md names the oldest browsers.
function explainOldBrowser() {
  var place = document.querySelector("article") || document.querySelector("main") || document.body;
  var line = document.createElement("p");
  line.className = "gp-too-old";
  line.textContent =
    "This browser is too old to play the puzzles or check answers: " +
    "that needs Safari 15.6, Chrome 109, Firefox 121 or later.";
  place.insertBefore(line, place.firstChild);
}

if (!window.structuredClone || !window.HTMLDialogElement) {
  document.write('<meta http-equiv="Content-Security-Policy" content="script-src \'none\'">');
  document.addEventListener("DOMContentLoaded", explainOldBrowser);
}
