// What is cut off, covered or out of reach on the page as it stands. Each check yields sentences.

const TARGET_PX = 44;
const SLACK_PX = 1.5;
const SCROLL_SLACK_PX = 4;
const LEAST_BOARD_PX = 100;
const CONTROLS = "button, summary, a[href], input, select";
// These are meant to lie over the board and what floats on it, and a tap puts them away.
const LAYERS = "#start-card, #ending, #scene, [data-ui-stage=raised] #stage, [data-menu][open]";

const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const boxOf = (element) => element.getBoundingClientRect();
const screenBox = () => new DOMRect(0, 0, innerWidth, innerHeight);
const middleOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

function* lineage(element) {
  for (let each = element; each && each !== document.body; each = each.parentElement) yield each;
}

function nameOf(element) {
  const tag = (each) =>
    each.id ? `#${each.id}` : [each.localName, ...each.classList].slice(0, 3).join(".");
  const home = element.id ? null : element.closest("[id]");
  return home ? `${tag(home)} ${tag(element)}` : tag(element);
}

function quoted(node) {
  const words = (node.textContent.trim() || node.ariaLabel || "").replace(/\s+/g, " ");
  return `“${words.slice(0, 30)}”`;
}

/** What is only for screen readers is clipped to nothing. */
function isShown(element) {
  if (getComputedStyle(element).display === "contents") return isShown(element.parentElement);
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  return !lineage(element).some((each) => {
    const { clip, clipPath, opacity } = getComputedStyle(each);
    return clip === "rect(0px, 0px, 0px, 0px)" || clipPath === "inset(50%)" || opacity === "0";
  });
}

function isPainted(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const hasBackground = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  return hasBackground || element.matches("img, svg");
}

const overhangsX = (box, frame) =>
  box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
const overhangsY = (box, frame) =>
  box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX;
const overhangs = (box, frame) => overhangsX(box, frame) || overhangsY(box, frame);

/** The elements whose overflow applies to this one. A positioned one escapes static parents. */
function* containers(element) {
  let escapes = false;
  for (const each of lineage(element)) {
    const { position, display } = getComputedStyle(each);
    if (display === "contents" || (escapes && position === "static")) continue;
    yield each;
    if (position === "fixed") return;
    escapes = position === "absolute";
  }
}

const scrollerOf = (element) =>
  containers(element).find(
    (each) => scrolls(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight,
  );

/** What cuts this box of an element off, if anything. Scrolling down is a way to see it. */
function cutter(box, element) {
  let seen = box;
  for (const container of containers(element)) {
    const { overflowX, overflowY } = getComputedStyle(container);
    if (overflowX === "visible" && overflowY === "visible") continue;
    const frame = boxOf(container);
    if (overflowX !== "visible" && overhangsX(seen, frame)) return nameOf(container);
    if (scrolls(overflowY)) {
      const isAboveStart = seen.top + container.scrollTop < frame.top - SLACK_PX;
      if (isAboveStart) return nameOf(container);
      if (overhangsY(seen, frame)) seen = new DOMRect(seen.x, frame.y, seen.width, frame.height);
    } else if (overflowY !== "visible" && overhangsY(seen, frame)) {
      return nameOf(container);
    }
  }
  return overhangs(seen, screenBox()) ? "the screen's edge" : undefined;
}

function isMeantToCover(cover, element) {
  const layer = cover.closest(LAYERS);
  const isOnBoard = element.closest("#overlay, #board");
  const isCard = element.closest("#start-card, #ending");
  return Boolean(layer && isOnBoard && !isCard && !layer.contains(element));
}

/** What takes a tap at this point instead of the element. */
function coverAt({ x, y }, element) {
  const top = document.elementFromPoint(x, y);
  return !top || element.contains(top) || isMeantToCover(top, element) ? undefined : top;
}

function* pageFaults() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    yield `the page scrolls: it is ${scrollWidth}x${scrollHeight}`;
  const { width, height } = boxOf(one("#viewport"));
  if (Math.min(width, height, boxOf(one("#board")).width) < LEAST_BOARD_PX)
    yield `the board has no size: ${Math.round(width)}x${Math.round(height)}`;
}

function* scrollFaults(elements) {
  for (const element of elements) {
    const { overflowX, overflowY } = getComputedStyle(element);
    if (!scrolls(overflowY) || !isShown(element)) continue;
    if (scrolls(overflowX) && element.scrollWidth - element.clientWidth > SLACK_PX)
      yield `${nameOf(element)} scrolls sideways`;
    const hidden = element.scrollHeight - element.clientHeight;
    if (hidden - element.scrollTop > SCROLL_SLACK_PX && !element.matches("[data-ui-more]"))
      yield `${nameOf(element)} scrolls without a sign`;
    if (hidden > SCROLL_SLACK_PX && element.clientHeight < TARGET_PX - SLACK_PX)
      yield `${nameOf(element)} scrolls in a slit: ${element.clientHeight} px`;
  }
}

function boxesOf(text, start, length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, start + length);
  return [...range.getClientRects()];
}

/** A line's box is taller than its letters, and a space that is kept may hang past its end. */
function linesOf(text) {
  const keepsSpaces = getComputedStyle(text.parentElement).whiteSpace === "pre-wrap";
  return [...text.data.matchAll(keepsSpaces ? /\S+/g : /.+/gs)]
    .flatMap((part) => boxesOf(text, part.index, part[0].length))
    .filter((line) => line.width > 1)
    .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
}

/** The card, button or badge that the text is written on. */
function groundOf(element) {
  for (const each of lineage(element)) {
    const { position, overflowY } = getComputedStyle(each);
    if (scrolls(overflowY)) return undefined;
    if (isPainted(each)) return each;
    if (position === "absolute") return undefined;
  }
  return undefined;
}

function paintOver(line, element) {
  if (getComputedStyle(element).pointerEvents === "none") return undefined;
  const scrolledAway = containers(element).some(
    (each) => scrolls(getComputedStyle(each).overflowY) && overhangsY(line, boxOf(each)),
  );
  const cover = !scrolledAway && coverAt(middleOf(line), element);
  if (!cover || cover.closest("#board")) return undefined;
  return lineage(cover).find((each) => !each.contains(element) && isPainted(each));
}

function textFault(text) {
  const element = text.parentElement;
  const ground = groundOf(element);
  for (const line of linesOf(text)) {
    const cut = cutter(line, element);
    if (cut) return `is cut off by ${cut}`;
    if (ground && overhangs(line, boxOf(ground))) return `spills out of ${nameOf(ground)}`;
    const cover = paintOver(line, element);
    if (cover) return `is under ${nameOf(cover)}`;
  }
  return undefined;
}

function* textFaults(elements) {
  for (const element of elements) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (!texts.length || !isShown(element)) continue;
    for (const text of texts) {
      const fault = textFault(text);
      if (fault) yield `text in ${nameOf(element)} ${fault}: ${quoted(text)}`;
    }
  }
}

/** The middle, and points towards each edge that even a round button holds. */
function tapPoints(box) {
  const { x, y } = middleOf(box);
  const [dx, dy] = [box.width * 0.3, Math.min(box.height, TARGET_PX) * 0.3];
  return [
    { x, y },
    { x: x - dx, y },
    { x: x + dx, y },
    { x, y: y - dy },
    { x, y: y + dy },
  ];
}

function coverOfControl(control) {
  const scroller = scrollerOf(control.parentElement);
  const before = scroller?.scrollTop;
  if (scroller) scroller.scrollTop += middleOf(boxOf(control)).y - middleOf(boxOf(scroller)).y;
  const covers = tapPoints(boxOf(control)).map((point) => coverAt(point, control));
  if (scroller) scroller.scrollTop = before;
  return covers.find(Boolean);
}

function controlFault(control) {
  const box = boxOf(control);
  const isInSentence = getComputedStyle(control).display === "inline";
  if (!isInSentence && Math.min(box.width, box.height) < TARGET_PX - 0.5)
    return `is under ${TARGET_PX} px: ${Math.round(box.width)}x${Math.round(box.height)}`;
  const cut = cutter(box, control);
  if (cut) return `is cut off by ${cut}:`;
  const cover = coverOfControl(control);
  return cover && `is under ${nameOf(cover)}:`;
}

function* controlFaults(elements) {
  for (const control of elements) {
    if (!control.matches(CONTROLS) || control.disabled || !isShown(control)) continue;
    const fault = controlFault(control);
    if (fault) yield `control ${nameOf(control)} ${fault} ${quoted(control)}`;
  }
}

const markPoint = (mark) => new DOMPoint().matrixTransform(mark.getScreenCTM());

/** The pieces that may be moved, or else the one whose turn it is. */
function piecePoints(marks) {
  const toScreen = one("#board").getScreenCTM();
  const starts = new Set(marks.map((mark) => mark.dataset.route.split(" ")[0]).filter(Boolean));
  const points = [
    ...[...starts].map((start) => new DOMPoint(...start.split(",")).matrixTransform(toScreen)),
    ...all("[data-pick]").map((pick) => middleOf(boxOf(pick))),
  ];
  const focus = one(`#board [data-at="${one("#board [data-focus]")?.dataset.focus}"]`);
  return points.length || !focus ? points : [middleOf(boxOf(focus))];
}

/** What must be in view, as pairs of a name and a point. Of priced marks, only the nearest. */
function decidingPlaces() {
  const named = (mark) => [`the choice ${mark.dataset.spot}`, markPoint(mark)];
  const chosen = one("[data-mark][data-ui-chosen]");
  if (chosen) return [named(chosen)];
  const marks = all("[data-mark][data-ui-lit]:not([data-side-offer])");
  if (!marks.length && !one("[data-pick]")) return [];
  const pieces = piecePoints(marks);
  const choices = marks.map(named);
  if (pieces.length && marks.some((mark) => mark.matches("[data-priced]"))) {
    const distance = ([, { x, y }]) => Math.hypot(x - pieces[0].x, y - pieces[0].y);
    choices.sort((a, b) => distance(a) - distance(b)).splice(1);
  }
  return [...pieces.map((point) => ["the piece", point]), ...choices];
}

function* choiceFaults() {
  for (const [name, { x, y }] of decidingPlaces()) {
    const top = document.elementFromPoint(x, y);
    if (!top) yield `the board hides a place off screen: ${name}`;
    else if (!top.closest("#board-frame, #start-card, [data-unfolded]"))
      yield `the board hides a place under ${nameOf(top.closest("[id]"))}: ${name}`;
  }
}

/** Drawings have their own sizes, and what is not displayed need not be walked. */
function* elementsIn(root) {
  if (root.matches("svg, template") || getComputedStyle(root).display === "none") return;
  yield root;
  for (const child of root.children) yield* elementsIn(child);
}

// biome-ignore lint/correctness/noUnusedVariables: views.js is run together with this file
function faultsIn(roots, withChoices) {
  const elements = roots.flatMap((root) => [...elementsIn(root)]);
  return [
    ...pageFaults(),
    ...scrollFaults(elements),
    ...textFaults(elements),
    ...controlFaults(elements),
    ...(withChoices ? choiceFaults() : []),
  ];
}
