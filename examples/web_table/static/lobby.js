// The first page: a form made from the server's list of games, and the links that it gets back.

import { $, element, labels, request, speak } from "./common.js";

let games = [];
let asked = 0;
const names = []; // Kept when the number of seats changes.
const fields = (id) => [...$(id).querySelectorAll("input, select")];
const chosenGame = () => games.find((game) => game.name === $("game").value);

function optionField({ name, type, default: usual, range, choices }) {
  if (type === "bool" && usual !== null) {
    return element("input", { name, type: "checkbox", checked: usual === "True" });
  }
  if (choices) {
    const options = choices.map((each) => new Option(type === "bool" ? labels[each] : each, each));
    if (usual === null) options.unshift(new Option(labels.usual, ""));
    return Object.assign(element("select", { name }, ...options), { value: usual ?? "" });
  }
  const number = { int: { type: "number" }, float: { type: "number", step: "any" } }[type];
  const limits = range && { min: range[0], max: range[1] };
  return element("input", { name, placeholder: usual ?? labels.usual, ...number, ...limits });
}

function recipe() {
  const options = {};
  for (const field of fields("options")) {
    const { name, type, value, checked } = field;
    if (type === "checkbox") options[name] = checked;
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
  const counts = await request("/seats", { body: recipe() }).catch((error) => error);
  if (mine !== asked) return;
  if (!counts.length) return showProblem(counts.detail ? counts : { detail: labels.noSeats });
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
    $("people").append(element("li", {}, field));
  }
}

function showProblem({ detail = "", option }) {
  $("problem").textContent = detail;
  for (const field of fields("options")) field.ariaInvalid = field.name === option;
}

// The links are told only once, so they are kept for as long as this tab is open.
function showLinks() {
  const tables = JSON.parse(sessionStorage.tables ?? "[]");
  const item = ({ name, link }) => {
    const href = location.origin + link;
    const anchor = element("a", { href, target: "_blank" }, href);
    return element("li", {}, element("bdi", {}, name), ": ", anchor);
  };
  const heading = (title) => element("li", { className: "title" }, title);
  const items = ({ title, seats }) => [heading(title), ...seats.map(item)];
  $("links").replaceChildren(...tables.flatMap(items));
  $("started").hidden = !tables.length;
  return tables;
}

async function start(event) {
  event.preventDefault();
  const people = fields("people").map((field) => field.value.trim() || null);
  if (!people.some(Boolean)) return showProblem({ detail: labels.noPerson });
  $("start").disabled = true;
  try {
    const body = { recipe: recipe(), people, language: $("language").value };
    const table = { title: chosenGame().title, seats: await request("/tables", { body }) };
    sessionStorage.tables = JSON.stringify([table, ...showLinks()]);
    showLinks();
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

$("language").onchange = () => load($("language").value).catch(showProblem);
$("game").onchange = () => (showGame(), showSeats());
$("recipe").onchange = showSeats;
$("seats").onchange = showPeople;
$("form").onsubmit = start;
showLinks();
const wanted = new URLSearchParams(location.search).get("language") ?? navigator.language;
await load(wanted.startsWith("es") ? "es" : "en").catch(showProblem);
