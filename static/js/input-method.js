// Delays edits of a field while an input method composes a word in it, which they would break up.

let composingIn;
const waiting = [];

function applyWaitingEdits() {
  for (const [field, edit] of waiting.splice(0)) editBetweenWords(field, edit);
}

/** `edit` turns the field's value into the new one. */
export function editBetweenWords(field, edit) {
  if (field === composingIn) waiting.push([field, edit]);
  else field.value = edit(field.value);
}

document.addEventListener("compositionstart", ({ target }) => {
  composingIn = target;
});

// Sending a form ends a word too, though not every browser says so.
for (const type of ["compositionend", "submit"]) {
  document.addEventListener(type, () => {
    composingIn = undefined;
    // Some browsers put the word in only after this event.
    setTimeout(applyWaitingEdits);
  });
}
