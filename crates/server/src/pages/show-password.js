// Lets a password be read while it is typed. The pages work without this.

for (const button of document.querySelectorAll(".password button")) {
  const input = document.getElementById(button.getAttribute("aria-controls"));
  const showLabel = button.textContent;
  const show = (isShown) => {
    input.type = isShown ? "text" : "password";
    button.textContent = isShown ? button.dataset.hide : showLabel;
  };
  button.addEventListener("click", () => show(input.type === "password"));
  // Browsers remember what is sent from a text field.
  input.form.addEventListener("submit", () => show(false));
  button.hidden = false;
}
