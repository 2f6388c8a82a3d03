// The button that copies a program. Where the browser forbids that, the text is selected instead.
for (const box of document.querySelectorAll(".gp-program")) {
  const [button, code, status] = ["button", "code", '[role="status"]'].map(
    (part) => /** @type {HTMLElement} */ (box.querySelector(part)),
  );
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await Dom.copy(code.textContent ?? "");
    if (!copied) getSelection()?.selectAllChildren(code);
    status.textContent = copied ? "Copied." : "It is selected: now copy it.";
  });
}
