// Acts out a move, cue by cue. The page already shows the outcome, so nothing waits for this.

import { follow } from "./camera.js";
import { all, one, prefersStillness } from "./page.js";

const TUMBLE_MS = 600;
const STEP_MS = 170;
const LEAP_MS = 550;
const SHOWCASE_MS = 1700;

const spot = (name) => one(`#board [data-at="${CSS.escape(name)}"]`);

function tumble({ dice }, delay) {
  for (const [index, id] of dice.entries()) {
    const spin = index % 2 ? 540 : -450;
    document.getElementById(id)?.animate(
      [
        { transform: `translate(50px, -90px) rotate(${spin}deg)`, opacity: 0 },
        { transform: "translate(8px, 4px) rotate(40deg)", opacity: 1, offset: 0.6 },
        { transform: "translate(2px, -10px) rotate(-10deg)", offset: 0.8 },
        { transform: "none" },
      ],
      { duration: TUMBLE_MS - index * 50, delay, easing: "ease-out", fill: "backwards" },
    );
  }
  return TUMBLE_MS;
}

function travel({ piece, route }, delay) {
  const element = spot(piece);
  if (!element) return 0;
  const frames = route.map((name) => {
    const { x, y, width, height } = spot(name).getBBox();
    return { transform: `translate(${x + width / 2}px, ${y + height / 2}px)`, opacity: 1 };
  });
  // The piece may end a little off the centre, beside others.
  const { e, f } = element.transform.baseVal.getItem(0).matrix;
  frames.at(-1).transform = `translate(${e}px, ${f}px)`;
  const duration = Math.max(LEAP_MS, STEP_MS * route.length);
  for (const running of element.getAnimations()) running.finish();
  element.animate(frames, { duration, delay, easing: "ease-in-out", fill: "backwards" });
  return duration;
}

function showcase(template, delay) {
  const card = template.content.firstElementChild.cloneNode(true);
  one("#showcase").append(card);
  const folded = { opacity: 0, transform: prefersStillness() ? "none" : "scale(0.4) rotateY(90deg)" };
  const shown = { opacity: 1, transform: "none" };
  const frames = [folded, { ...shown, offset: 0.12 }, { ...shown, offset: 0.9 }, { opacity: 0 }];
  card.animate(frames, { duration: SHOWCASE_MS, delay }).onfinish = () => card.remove();
  return SHOWCASE_MS;
}

export function playCues(passage) {
  const cards = all("template", passage);
  const moving = !prefersStillness();
  let delay = 0;
  one("#showcase").replaceChildren();
  for (const cue of JSON.parse(passage.dataset.cues)) {
    if (cue.type === "Showcase") delay += showcase(cards.shift(), delay);
    if (cue.type === "Tumble" && moving) delay += tumble(cue, delay);
    if (cue.type === "Travel") {
      follow(spot(cue.route.at(-1)));
      if (moving) delay += travel(cue, delay);
    }
  }
  one("#ending")?.animate([{ opacity: 0 }, {}], { duration: 400, delay, fill: "backwards" });
}
