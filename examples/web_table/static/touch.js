// The table under a finger: it pans and zooms, and small shapes take taps from around them.

import { $ } from "./common.js";

export const TARGET = 44; // The least width and height of anything to tap, in pixels.
const MOST_ZOOM = 5;
const ZOOM_STEP = 1.5;
const DRAG = 8; // A pointer that has moved further than this is not clicking.

const board = $("board");
const pointers = new Map(); // Where each finger, or the pressed mouse, last was.
let zoom = 1; // At 1 the whole table is in sight. Above that, the board scrolls.
let moved = 0;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function centre(shape) {
  const { x, y, width, height } = shape.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// Gives each button in a picture an unseen square of the TARGET size. Squares may overlap, so
// they take no clicks themselves; see `clickNearest`.
export function sizeTargets() {
  for (const old of document.querySelectorAll("svg .target")) old.remove();
  const shapes = [...document.querySelectorAll('svg [role="button"]')];
  const measured = shapes.map((shape) => [shape, shape.getBBox(), shape.getScreenCTM().a]);
  for (const [shape, { x, y, width, height }, scale] of measured) {
    const side = TARGET / (scale || 1);
    const square = document.createElementNS(shape.namespaceURI, "rect");
    const place = { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
    for (const name in place) square.setAttribute(name, place[name]);
    square.classList.add("target");
    shape.append(square);
  }
}

// A click that misses every button goes to the nearest one whose square it is in.
function clickNearest(event) {
  if (event.target.closest('[role="button"]')) return;
  const isNear = (shape) => {
    const { x, y } = centre(shape);
    return Math.max(Math.abs(x - event.x), Math.abs(y - event.y)) <= TARGET / 2;
  };
  const near = [...event.currentTarget.querySelectorAll('[role="button"]')].filter(isNear);
  near.sort((a, b) => distance(centre(a), event) - distance(centre(b), event));
  near[0]?.onclick(event);
}

// What lies at the point `fixed` on the screen stays there.
function zoomBy(factor, fixed = centre(board)) {
  const before = zoom;
  zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
  const corner = board.getBoundingClientRect();
  const [x, y] = [fixed.x - corner.x, fixed.y - corner.y];
  const left = ((board.scrollLeft + x) * zoom) / before - x;
  const top = ((board.scrollTop + y) * zoom) / before - y;
  board.style.setProperty("--zoom", zoom);
  board.classList.toggle("zoomed", zoom > 1);
  board.scrollTo(left, top);
  $("zoom-out").disabled = zoom === 1;
  $("zoom-in").disabled = zoom === MOST_ZOOM;
  sizeTargets();
}

// One pointer drags the table, and two pinch it.
function follow(event) {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((each) => each !== last);
  pointers.set(event.pointerId, event);
  moved += distance(event, last);
  if (other) zoomBy(distance(event, other) / (distance(last, other) || 1), other);
  else board.scrollBy(last.x - event.x, last.y - event.y);
}

board.onpointerdown = (event) => {
  if (event.isPrimary) (pointers.clear(), (moved = 0));
  pointers.set(event.pointerId, event);
};
addEventListener("pointermove", follow);
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => pointers.delete(event.pointerId));
}
// Letting go after a drag must not play a tile.
board.addEventListener("click", (event) => moved > DRAG && event.stopPropagation(), true);
board.onclick = $("hand").onclick = clickNearest;
board.onwheel = (event) => {
  if (!event.ctrlKey) return; // A pinch on a touchpad comes as a wheel with Ctrl.
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / 200), event);
};
$("zoom-in").onclick = () => zoomBy(ZOOM_STEP);
$("zoom-out").onclick = () => zoomBy(1 / ZOOM_STEP);
$("zoom-out").disabled = true;
new ResizeObserver(sizeTargets).observe(board);
