// Typing filters a game's list of cards, on the rules page and in the rules dialog.

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-searches]")) return;
  const reference = target.closest("[data-reference]");
  const words = target.value.toLowerCase().split(/\s+/);
  for (const entry of reference.querySelectorAll("[data-entry]")) {
    const text = entry.textContent.toLowerCase();
    entry.hidden = !words.every((word) => text.includes(word));
  }
  const hasMatch = (part) => Boolean(part.querySelector("[data-entry]:not([hidden])"));
  for (const chapter of reference.querySelectorAll("[data-chapter]")) chapter.hidden = !hasMatch(chapter);
  reference.querySelector("[data-no-match]").hidden = hasMatch(reference);
  reference.scrollIntoView();
});
