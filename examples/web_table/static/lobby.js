// The first page: a form made from the server's list of games, and the links that it gets back.

import { $, element, labels, likeliestLanguage, request, speak } from "./common.js";

const TABLES_KEPT = 50;

let games = [];
let sides = {}; // For each number of seats that can play the game, who plays with whom.
let asked = 0;
const names = []; // Kept when the number of seats changes.
const fields = (id) => [...$(id).querySelectorAll("input, select")];
const chosenGame = () => games.find((game) => game.name === $("game").value);

function optionField({ name, type, default: usual, minimum, maximum, choices }) {
  if (type === "bool" && usual !== null) {
    return element("input", { name, type: "checkbox", checked: usual });
  }
  if (choices) {
    const text = (value) => (value === null ? "" : JSON.stringify(value));
    const options = choices.map(({ label, value }) => new Option(label, text(value)));
    return Object.assign(element("select", { name }, ...options), { value: text(usual) });
  }
  const number = { int: { type: "number" }, float: { type: "number", step: "any" } }[type];
  const limits = minimum !== null && { min: minimum, max: maximum };
  return element("input", { name, placeholder: usual ?? labels.usual, ...number, ...limits });
}

function recipe() {
  const options = {};
  for (const field of fields("options")) {
    const { name, type, value, checked } = field;
    if (type === "checkbox") options[name] = checked;
    else if (field.validity.badInput) options[name] = "?"; // The browser withholds such text.
    else if (value && type === "select-one") options[name] = JSON.parse(value);
    else if (value) options[name] = type === "number" ? Number(value) : value;
  }
  const ticked = fields("house-rules").filter((box) => box.checked);
  return { game: $("game").value, options, house_rules: ticked.map((box) => box.name) };
}

function showGame() {
  const { summary, options, house_rules } = chosenGame();
  const row = (help, field) => element("label", {}, element("span", {}, help), field);
  const box = (name) => element("input", { name, type: "checkbox" });
  $("summary").textContent = summary;
  $("options").replaceChildren(...options.map((each) => row(each.help, optionField(each))));
  $("house-rules").replaceChildren(...house_rules.map(({ key, help }) => row(help, box(key))));
}

// Which numbers of seats work depends on the options, so the server is asked after each change.
async function showSeats() {
  const mine = ++asked;
  const answer = await request("/seats", { body: recipe() }).catch((error) => error);
  if (mine !== asked) return;
  if (answer.detail) return showProblem(answer);
  const counts = Object.keys(answer).map(Number);
  if (!counts.length) return showProblem({ detail: labels.noSeats });
  sides = answer;
  const wanted = +$("seats").value || 4;
  $("seats").replaceChildren(...counts.map((count) => new Option(count)));
  $("seats").value = counts.findLast((count) => count <= wanted) ?? counts[0];
  showProblem({});
  showPeople();
}

function showPeople() {
  const count = +$("seats").value;
  while ($("people").children.length > count) $("people").lastChild.remove();
  for (let seat = $("people").children.length; seat < count; seat++) {
    const value = names[seat] ?? (seat ? "" : labels.guest);
    const field = element("input", { value, placeholder: labels.bot, maxLength: 40, dir: "auto" });
    field.ariaLabel = `${labels.seats} ${seat + 1}`;
    field.oninput = () => (names[seat] = field.value);
    $("people").append(element("li", {}, element("small"), field));
  }
  const teams = sides[count] ?? [];
  $("people").querySelectorAll("small").forEach((caption, seat) => {
    const team = teams.findIndex((seats) => seats.includes(seat)) + 1;
    caption.textContent = teams.length < count ? `${labels.side} ${team}` : "";
  });
}

function showProblem({ detail = "", option }) {
  $("problem").textContent = detail;
  for (const field of fields("options")) field.ariaInvalid = field.name === option;
}

// The server tells a browser the links only once, so the browser keeps them.
const keptTables = () => JSON.parse(localStorage.tables ?? "[]");

async function showLinks() {
  const isOpen = ({ seats }) => fetch(seats[0].link).then(({ status }) => status !== 404, () => true);
  const kept = keptTables();
  const open = await Promise.all(kept.map(isOpen));
  const tables = kept.filter((_, at) => open[at]);
  const item = ({ name, link }) => {
    const href = location.origin + link;
    const anchor = element("a", { href, target: "_blank" }, href);
    return element("li", {}, element("bdi", {}, name), ": ", anchor);
  };
  const heading = (title) => element("li", { className: "title" }, title);
  const items = ({ title, seats }) => [heading(title), ...seats.map(item)];
  $("links").replaceChildren(...tables.flatMap(items));
  $("started").hidden = !tables.length;
}

async function start(event) {
  event.preventDefault();
  const people = fields("people").map((field) => field.value.trim() || null);
  if (!people.some(Boolean)) return showProblem({ detail: labels.noPerson });
  $("start").disabled = true;
  try {
    const body = { recipe: recipe(), people, language: $("language").value };
    const table = { title: chosenGame().title, seats: await request("/tables", { body }) };
    localStorage.tables = JSON.stringify([table, ...keptTables()].slice(0, TABLES_KEPT));
    await showLinks();
    showProblem({});
    $("started").focus();
  } catch (error) {
    showProblem(error);
  }
  setTimeout(() => ($("start").disabled = false), 500); // A double click starts one table.
}

async function load(language) {
  await speak(language);
  games = await request("/games");
  const [game, filled] = [$("game").value, fields("recipe")];
  $("game").replaceChildren(...games.map(({ name, title }) => new Option(title, name)));
  $("game").value = game || games[0].name;
  showGame();
  fields("recipe").forEach((field, at) => {
    if (filled[at]) Object.assign(field, { value: filled[at].value, checked: filled[at].checked });
  });
  $("people").replaceChildren();
  showPeople();
  await showSeats();
}

$("language").onchange = () => {
  history.replaceState(null, "", "/"); // Or a language in the address would win at a reload.
  load((localStorage.language = $("language").value)).catch(showProblem);
};
$("game").onchange = () => (showGame(), showSeats());
$("recipe").onchange = showSeats;
$("seats").onchange = showPeople;
$("form").onsubmit = start;
await likeliestLanguage().then(load).catch(showProblem);
await showLinks();
