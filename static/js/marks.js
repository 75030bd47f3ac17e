// Draws the marks on the board from the server's list of them. See `app/web/screens/marks.py`.
// It is imported before the scripts that look at marks, so it hears of an update first.

import { all, when } from "./page.js";

/** By element: the list that it shows. */
const drawn = new WeakMap();

function draw(holder) {
  const { shapes, spots, marks } = JSON.parse(holder.dataset.markList);
  holder.innerHTML = marks.map(([, shape]) => shapes[shape]).join("");
  marks.forEach(([action, , spot, piece, route], index) => {
    const mark = holder.children[index];
    const points = route.map((name) => spots[name].join()).join(" ");
    Object.assign(mark.dataset, { action, spot, piece, route: points });
    mark.setAttribute("transform", `translate(${spots[spot].join(" ")})`);
  });
}

when("painted", () => {
  for (const holder of all("[data-mark-list]")) {
    if (drawn.get(holder) === holder.dataset.markList) continue;
    draw(holder);
    drawn.set(holder, holder.dataset.markList);
  }
});
