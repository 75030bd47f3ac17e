// Pieces on the move. A piece may go several times in one move, so its legs make one animation.

import { one } from "./page.js";

const STEP_MS = 170;
const LEAP_MS = 550;

export const spot = (name) => one(`#board [data-at="${CSS.escape(name)}"]`);

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

function placeOf(name) {
  const centre = spot(name).dataset.centre?.split(" ") ?? middleOf(spot(name).getBBox());
  return `translate(${centre[0]}px, ${centre[1]}px)`;
}

const goalOf = (element) =>
  ["data-at", "class", "transform"].map((name) => element.getAttribute(name)).join();

export class PiecePaths {
  #stops = new Map();
  /** By element: which piece it was, and its destination, when the animation began. */
  #goals = new Map();

  /** Each of these returns how long the leg takes. */
  travel({ piece, route }, start) {
    const duration = Math.max(LEAP_MS, STEP_MS * route.length);
    route.forEach((name, index) => {
      const time = start + (duration * index) / (route.length - 1);
      this.#stop(piece, time, `${placeOf(name)} scale(1)`, index === 0);
    });
    return duration;
  }

  appear({ piece, spot: name }, start) {
    this.#stop(piece, start, `${placeOf(name)} scale(0)`, true);
    this.#stop(piece, start + LEAP_MS, `${placeOf(name)} scale(1)`, false);
    return LEAP_MS;
  }

  play() {
    for (const [piece, stops] of this.#stops) {
      const element = spot(piece);
      if (!element) continue;
      // The piece may end a little off the centre, beside others.
      const { e, f } = element.transform.baseVal.getItem(0).matrix;
      stops.at(-1).transform = `translate(${e}px, ${f}px) scale(1)`;
      const duration = stops.at(-1).time;
      const frames = [{ ...stops[0], time: 0 }, ...stops].map(({ time, transform }) => ({
        transform,
        opacity: 1,
        offset: time / duration,
      }));
      for (const running of element.getAnimations()) running.finish();
      element.animate(frames, duration);
      this.#goals.set(element, goalOf(element));
    }
  }

  /** Whether an update has since sent one of the pieces elsewhere. */
  areOutdated() {
    return [...this.#goals].some(([element, goal]) => goalOf(element) !== goal);
  }

  #stop(piece, time, transform, beginsLeg) {
    if (!this.#stops.has(piece)) this.#stops.set(piece, []);
    const stops = this.#stops.get(piece);
    if (beginsLeg && stops.length) stops.push({ time, transform: stops.at(-1).transform });
    stops.push({ time, transform });
  }
}
