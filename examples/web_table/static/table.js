// Shows what the server sends, and sends back what is clicked. The server knows what is legal.

const link = location.pathname;
const POLL_MS = 250;
const OFFLINE = "The server is not answering. Trying again\u2026";
const LABELS = { draw: "Draw", pass: "Pass", next: "Next round" };
const $ = (id) => document.getElementById(id);

let table = null; // The server's latest answer.
let width = null; // The width that it was drawn for.
let tile = null; // The tile that was clicked,
let arm = null; // and the end.

const myTiles = () => $("board").querySelectorAll(`[data-seat="${table.view.seat}"] [data-tile]`);
const ends = () => $("board").querySelectorAll("[data-arm]");
const playsOn = (end) => table.plays.filter((play) => play.tile === tile && play.arm === end);

// Names and reasons come from people, so they are only ever set as text.
function element(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

function makeButton(shape, onclick) {
  shape.setAttribute("role", "button");
  shape.setAttribute("tabindex", "0");
  shape.onclick = onclick;
  shape.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick();
  };
}

function status({ view, names }) {
  const all = (seats) => seats.map((seat) => names[seat]).join(" and ") || "Nobody";
  if (view.is_over) return `${all(view.winners)} won the match`;
  if (view.result) return `${all(view.result.winners)} won the round`;
  return view.turn === view.seat ? "Your turn" : `${names[view.turn]} to move`;
}

function showTable() {
  const { view, names } = table;
  $("board").innerHTML = table.picture; // dominokit escapes all the text in a picture.
  // A tall picture shrinks to keep the hand on the screen, but not until it cannot be read.
  const picture = $("board").firstElementChild;
  picture.style.minHeight = `${0.7 * picture.getAttribute("height")}px`;
  $("board").dataset.ply = view.ply;
  $("who").textContent = `${names[view.seat]}, seat ${view.seat}`;
  $("status").textContent = status(table);
  $("status").classList.toggle("yours", table.plays.length + table.actions.length > 0);
  $("log").replaceChildren(...table.log.map((line) => element("li", line)).reverse());
  $("rules").replaceChildren(...table.rules.map((line) => element("li", line)));
  document.title = `${status(table)} \u00b7 Dominoes`;
  if (table.plays.length) {
    for (const shape of myTiles()) makeButton(shape, () => chooseTile(shape.dataset.tile));
    for (const shape of ends()) makeButton(shape, () => chooseEnd(Number(shape.dataset.arm)));
  }
  chooseTile(null);
}

function showChoice() {
  for (const shape of myTiles()) shape.classList.toggle("chosen", shape.dataset.tile === tile);
  for (const shape of ends()) {
    shape.classList.toggle("faded", tile !== null && !playsOn(Number(shape.dataset.arm)).length);
  }
  // A click cannot say all of an opening play, which has no end, or of a tile that fits both ways.
  const choices = playsOn(arm).map(({ move, leaves }) => [
    arm === null ? `Open with ${move}` : `Leave ${leaves} showing`,
    move,
  ]);
  const actions = table.actions.map((move) => [LABELS[move] ?? move, move]);
  $("buttons").replaceChildren(
    ...[...choices, ...actions].map(([label, move]) => element("button", label, () => send(move))),
  );
  let hint = tile ? `Now click an end for the ${tile}.` : "Click a tile, then an end.";
  if (!ends().length) hint = "Click the tile to open with.";
  if (arm !== null) hint = `Which way round does the ${tile} go?`;
  $("hint").textContent = table.plays.length ? hint : "";
}

function chooseTile(clicked) {
  [tile, arm] = [clicked === tile ? null : clicked, null];
  $("problem").textContent = "";
  showChoice();
  // A tile with no play is sent all the same, because the server's refusal says why.
  if (tile && !table.plays.some((play) => play.tile === tile)) send(tile);
}

function chooseEnd(clicked) {
  if (!tile) return;
  const plays = playsOn(clicked);
  arm = plays.length > 1 ? clicked : null;
  $("problem").textContent = "";
  showChoice();
  if (arm === null) send(plays[0]?.move ?? `${tile}@${clicked}`);
}

async function send(move) {
  try {
    const response = await fetch(`${link}/moves`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ply: table.view.ply, move }),
    });
    const { code, detail } = await response.json();
    // A wrong ply is a double click, or a page that is behind: the new table is answer enough.
    if (response.ok || code === "wrong_ply") await refresh();
    else $("problem").textContent = detail;
  } catch {
    $("problem").textContent = OFFLINE;
  }
}

async function refresh() {
  const fits = Math.min(Math.max(Math.round($("board").clientWidth / 31), 16), 60);
  const shown = fits === width ? `&shown=${table.view.ply}` : "";
  const response = await fetch(`${link}/table?width=${fits}${shown}`);
  if ($("problem").textContent === OFFLINE) $("problem").textContent = "";
  if (response.status === 204) return;
  const answer = await response.json();
  if (!response.ok) {
    $("problem").textContent = answer.detail;
    return;
  }
  // Answers can overtake each other, and an old one must not replace a new one.
  const ahead = answer.view.ply - (table?.view.ply ?? -1);
  if (ahead > 0 || (ahead === 0 && fits !== width)) {
    [table, width] = [answer, fits];
    showTable();
  }
}

for (;;) {
  await refresh().catch(() => ($("problem").textContent = OFFLINE));
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
