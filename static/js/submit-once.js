// A form that leads to another page is sent once, however often it is pressed while that page
// loads.

// After this it may be sent again, since the person may have stopped the loading.
const PATIENCE_MS = 20000;
const PATIENCE_WITH_A_FILE_MS = 300000;

const busyForms = () => document.querySelectorAll("form[aria-busy]");

function release() {
  for (const form of busyForms()) form.removeAttribute("aria-busy");
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const patience = form.querySelector("[type=file]") ? PATIENCE_WITH_A_FILE_MS : PATIENCE_MS;
  setTimeout(() => form.removeAttribute("aria-busy"), patience);
});

// The Back button may bring the page back as it was left.
window.addEventListener("pageshow", ({ persisted }) => persisted && release());
// Where the browser tells of a loading that was stopped.
window.navigation?.addEventListener("navigateerror", release);
