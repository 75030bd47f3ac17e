// People's names, marked so that a browser's translator leaves them alone.

import { all } from "./page.js";

export function nameNode(name) {
  const node = document.createElement("bdi");
  node.textContent = name;
  node.setAttribute("translate", "no");
  return node;
}

const escapeForPattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Plain text from the server as nodes, with the names that this page shows marked. */
export function withNamesMarked(text) {
  const names = all("bdi[translate=no]")
    .map((name) => name.textContent)
    .filter(Boolean);
  if (!names.length) return [text];
  const longestFirst = names.sort((a, b) => b.length - a.length).map(escapeForPattern);
  const pattern = new RegExp(`(^|\\s)(${longestFirst.join("|")})(?!\\p{Letter})`, "u");
  // The parts come in threes: text, the space before a name, and the name.
  return text.split(pattern).map((part, index) => (index % 3 === 2 ? nameNode(part) : part));
}
