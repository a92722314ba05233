// Shows what the server sends, and sends back what is clicked. The server knows what is legal.

import { $, element, labels, page, request, speak } from "./common.js";
import { TARGET, sizeTargets } from "./touch.js";

const link = location.pathname;
const POLL_MS = 250;
const DOUBLE_CLICK_MS = 450;

let table = null; // The server's latest answer,
let drawnFor = null; // and the screen that it was drawn for.
let tile = null; // The tile that was clicked,
let place = null; // its place in the hand, which may have two equal tiles,
let arm = null; // and the end, if the tile fits it both ways.
let advised = null; // The move that the hint names.
let sending = false; // Whether a move is on its way,
let resting = false; // and whether a button was pressed just now.
let asked = 0;
let answered = 0;

const all = (selector) => [...document.querySelectorAll(selector)];
const myTiles = () => all("#hand [data-tile]");
const ends = () => all("#board [data-arm], #board [data-opening]");
const armOf = (end) => ("arm" in end.dataset ? Number(end.dataset.arm) : null);
const movesOf = (chosen) => table.moves.filter((move) => move.tile === chosen);
const playsOn = (end) => movesOf(tile).filter((move) => move.is_play && move.arm === end);
const capital = (line) => line.replace(/^[¿¡]?./u, (start) => start.toUpperCase());
const sentence = (line) => capital(line).replace(/[^.?!]$/u, "$&.");
const sentences = (lines) => lines.map(sentence).join(" ");
const items = (lines) => lines.map((line) => element("li", {}, capital(line)));

function complain({ detail = "" }) {
  $("problem").textContent = sentence(detail);
  if (detail) $("details").scrollTop = 0;
}

function makeButton(shape, key, onclick) {
  Object.assign(shape, { role: "button", tabIndex: 0, onclick });
  shape.dataset.key = key;
  shape.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick(event);
  };
}

// Drawing replaces the focused element, so the focus goes to its twin or to the next thing to do.
function keepingFocus(draw) {
  const before = document.activeElement;
  draw();
  if ((before.isConnected && !before.hidden) || !before.dataset.key) return;
  const twin = all("[data-key]").find((each) => each.dataset.key === before.dataset.key);
  const next = [...all("#hand [data-legal]"), ...all("#buttons button"), ...myTiles()][0];
  const stays = twin && !twin.hidden && !twin.closest("#board");
  (stays ? twin : (next ?? $("status"))).focus({ preventScroll: true });
}

function showTable() {
  const { view, names, status, pictures } = table;
  const mine = view.moves.length > 0 && !view.result;
  // dominokit escapes all the text in a picture.
  for (const part in pictures) $(part).innerHTML = pictures[part];
  $("hand").style.setProperty("--rows", handRows());
  $("board").dataset.ply = table.ply;
  $("who").replaceChildren(element("bdi", {}, names[view.seat]), ` · ${table.title}`);
  $("status").textContent = mine ? labels.yourTurn : capital(status[0]);
  $("status").classList.toggle("yours", mine);
  $("facts").textContent = sentences(status.slice(1));
  $("seating").textContent = sentences(table.seating);
  $("news").textContent = sentences(table.news);
  $("notes").textContent = sentences(table.notes);
  $("log").replaceChildren(...items(table.log).reverse());
  $("rules").replaceChildren(...items(table.rules));
  $("controls").classList.toggle("ended", !!view.result);
  $("resign").hidden = view.is_over;
  $("scores").replaceChildren(
    ...names.map((name, seat) => {
      const className = seat === view.turn && !view.result ? "yours" : "";
      const score = element("b", {}, ` ${view.scores[seat]} `);
      const tiles = `▮${view.hand_sizes[seat]}`;
      return element("li", { className }, element("bdi", {}, name), score, tiles);
    }),
  );
  document.title = `${$("status").textContent} · ${table.title}`;
  $("new-table").search = `language=${table.language}`;
  myTiles().forEach((shape, at, shapes) => {
    const clicked = shape.dataset.tile;
    const copy = at - shapes.findIndex((each) => each.dataset.tile === clicked);
    makeButton(shape, `${clicked} ${copy}`, (event) => chooseTile(clicked, at, event));
  });
  for (const end of ends()) makeButton(end, `@${armOf(end)}`, () => chooseEnd(armOf(end)));
  showChoice();
  showAdvised();
  sizeTargets();
  $("news").scrollTop = $("news").scrollHeight; // The newest line is the last.
}

function button(key, label, onclick, className = "move") {
  const made = element("button", { className, onclick }, label);
  made.dataset.key = key;
  made.onkeydown = (event) => event.repeat && event.preventDefault();
  return made;
}

// The second half of a double click must not press whatever has taken the button's place.
async function press(move) {
  if (resting || sending) return;
  resting = true;
  await send(move);
  setTimeout(() => ((resting = false), showRest()), DOUBLE_CLICK_MS);
}

function showRest() {
  for (const each of all("#buttons .move")) each.ariaDisabled = resting || sending;
}

function showAdvised() {
  const shape = myTiles().find((each) => each.dataset.tile === advised?.tile);
  shape?.classList.add("advised");
}

function showChoice() {
  myTiles().forEach((shape, at) => shape.classList.toggle("chosen", !!tile && at === place));
  for (const end of ends()) end.classList.toggle("faded", !!tile && !playsOn(armOf(end)).length);
  const ofTile = arm !== null ? playsOn(arm) : tile ? movesOf(tile) : [];
  // A run of calls such as bids reads "Bid 30, 31, 32", so that all of them fit on a phone.
  const buttons = [...ofTile, ...movesOf(null)].map(({ move, label, series, number }, at, list) => {
    const text = series && series === list[at - 1]?.series ? number : label;
    return Object.assign(button(`move ${move}`, text, () => press(move)), { ariaLabel: label });
  });
  if (table.view.result) buttons.push(button("review", labels.review, showReview, "plain"));
  else if (table.moves.length > 1) buttons.push(button("hint", labels.hint, showHint, "plain"));
  let prompt = table.moves.some((move) => move.tile) ? labels.pickTile : "";
  if (tile) prompt = arm === null && ofTile[0].arm !== null ? labels.pickEnd : labels.pickButton;
  $("status").dataset.prompt = prompt;
  $("buttons").replaceChildren(...buttons);
  showRest();
}

function choose(newTile, newArm = null) {
  [tile, arm] = [newTile, newArm];
  complain({});
  keepingFocus(showChoice);
}

function chooseTile(clicked, at, event) {
  const usable = movesOf(clicked).length > 0;
  const isSecondClick = !!tile && at === place;
  place = at;
  choose(usable && !isSecondClick ? clicked : null);
  // A tile with no move is sent all the same, because the server's refusal says why.
  if (!usable) send(clicked);
  else if (tile && event.type === "keydown") {
    (ends().find((end) => playsOn(armOf(end)).length) ?? all("#buttons button")[0]).focus();
  }
}

function chooseEnd(clicked) {
  if (!tile) return complain({ detail: $("status").dataset.prompt });
  const plays = playsOn(clicked);
  choose(tile, plays.length > 1 ? clicked : null);
  if (plays.length === 1) send(plays[0].move);
  else if (!plays.length && clicked !== null) send(`${tile}@${clicked}`);
}

async function send(move) {
  if (sending && move !== "resign") return;
  sending = true;
  showRest();
  try {
    await request(`${link}/moves`, { body: { ply: table.ply, move } });
    await refresh();
  } catch (error) {
    // A wrong ply is a page that is behind: the new table is answer enough.
    if (error.code !== "wrong_ply") complain(error);
  }
  sending = false;
  showRest();
}

// A hint only marks a tile. Choosing it would change what the buttons do under the player's finger.
async function showHint() {
  const hint = await request(`${link}/hint`).catch((error) => void complain(error));
  if (hint?.ply !== table.ply) return;
  $("advice").textContent = hint.text;
  $("details").scrollTop = 0;
  advised = table.moves.find(({ move }) => move === hint.move);
  showAdvised();
}

async function showReview() {
  $("verdicts").replaceChildren(...items([labels.waiting]));
  $("review").showModal();
  const lines = await request(`${link}/review`).catch((error) => [error.detail]);
  $("verdicts").replaceChildren(...items(lines));
}

// How many rows the hand needs, for each tile to have a TARGET's width to itself.
function handRows() {
  const across = Math.max(Math.floor(($("hand").clientWidth - 12) / (TARGET + 1)), 1);
  return Math.max(Math.ceil(myTiles().length / across), 1);
}

// The boxes for the table and the hand, in half tiles.
function screen() {
  const [board, hand] = [$("board"), $("hand").firstElementChild ?? $("hand")];
  const within = (low, size, high) => Math.min(Math.max(Math.round(size), low), high);
  const width = within(16, board.clientWidth / Math.min(31, innerHeight / 16), 60);
  const unit = board.clientWidth / width;
  const height = within(4, board.clientHeight / unit, 120);
  const hand_height = Math.min(Math.max((width * hand.clientHeight) / hand.clientWidth, 4), 120);
  return { width, height, hand_height: hand_height.toFixed(2) };
}

async function refresh() {
  const [mine, size, language] = [++asked, screen(), page.language];
  const wanted = JSON.stringify([size, language]);
  const shown = wanted === drawnFor ? table.stamp : "";
  const answer = await request(`${link}/table`, { query: { ...size, shown } });
  if ($("problem").textContent === labels.offline) complain({});
  if (answer && !labels.yourTurn) await speak(answer.language);
  // Answers can overtake each other, and an old one must not replace a new one.
  if (!answer || mine < answered) return;
  if (answer.ply !== table?.ply) {
    [tile, arm, advised] = [null, null, null];
    $("advice").textContent = $("problem").textContent = "";
    $("details").scrollTop = 0;
  }
  [table, drawnFor, answered] = [answer, wanted, mine];
  keepingFocus(showTable);
}

$("resign").onclick = () => confirm(labels.reallyResign) && send("resign");
$("language").onchange = async () => {
  localStorage[link] = localStorage.language = $("language").value;
  await speak($("language").value).catch(complain);
  drawnFor = null;
};
page.language = localStorage[link] ?? null; // Or else the table's own.
for (;;) {
  // A link that no longer works has a page of its own.
  await refresh().catch((error) => (error.status === 404 ? location.reload() : complain(error)));
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
