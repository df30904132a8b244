"use strict";
// Everything that comes from the data goes into the page as text, never as markup.
const { stats, players, texts } = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
JSON.parse(byId("figures").textContent).forEach((figures, i) => (players[i].figures = figures));
const roles = { batter: "Batters", pitcher: "Pitchers" };
const pageSize = 50;
// Columns are numbered from the first figure, so the two of text come before zero.
const nameColumn = -2, teamColumn = -1;
const view = { role: "batter", column: 0, descending: true, shown: pageSize, words: [] };

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f.'’]/g, "").normalize("NFC").toLowerCase();
for (const player of players) {
  player.searched = fold([player.name, player.folded, player.id, ...player.teams].join(" "));
  player.surnameFirst = player.folded.replace(/ (jr|sr|ii|iii|iv)$/, "").replace(/^(.*) (\S+)$/, "$2 $1");
}

const collator = new Intl.Collator("en", { numeric: true });

function compare(a, b) {
  const sign = view.descending ? -1 : 1;
  if (view.column === nameColumn) return sign * collator.compare(a.surnameFirst, b.surnameFirst);
  if (view.column === teamColumn) return sign * collator.compare(a.teams.join(), b.teams.join());
  const x = a.figures[view.column], y = b.figures[view.column];
  // Unknown figures go last in either order.
  return x && y ? sign * (x - y) : !x - !y;
}

// A phone has room for the first two statistics.
const figureClass = (i) => (i % 2 ? "soft" : "first") + (i >= 4 ? " roomy" : "");

function heading(label, column, className) {
  const button = make("button", { type: "button", "data-column": column }, label);
  button.onclick = () => {
    view.descending = view.column === column ? !view.descending : column >= 0;
    view.column = column;
    drawTable();
    document.querySelector(`[data-column="${column}"]`).focus({ preventScroll: true });
  };
  const cell = make("th", { class: className, scope: "col" }, button);
  if (view.column === column) cell.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
  return cell;
}

const matches = (role) => players.filter((p) => p.role === role && view.words.every((word) => p.searched.includes(word)));

function drawTable() {
  for (const [role, label] of Object.entries(roles)) {
    byId("show-" + role).textContent = `${label} (${matches(role).length})`;
    byId("show-" + role).setAttribute("aria-pressed", role === view.role);
  }
  const labels = stats[view.role], found = matches(view.role).sort(compare), shown = found.slice(0, view.shown);
  byId("table").tHead.replaceChildren(
    make("tr", {}, make("th", {}), make("th", {}), ...labels.map((label, i) => make("th", { colspan: 2, class: figureClass(2 * i) }, label))),
    make("tr", {}, heading("Name", nameColumn, ""), heading("Team", teamColumn, "text"),
      ...labels.flatMap((_, i) => [heading("Real", 2 * i, figureClass(2 * i)), heading("Sim", 2 * i + 1, figureClass(2 * i + 1))])));
  byId("table").tBodies[0].replaceChildren(...shown.map((p) => make("tr", {},
    make("th", { scope: "row" }, make("a", { href: "#" + encodeURIComponent(p.anchor) }, p.name)),
    make("td", { class: "text teams" }, p.teams.join(" ")),
    ...p.figures.map((figure, i) => make("td", { class: figureClass(i) }, figure)))));
  byId("count").textContent = found.length ? `Showing ${shown.length} of ${found.length}` : "Nobody matches.";
  byId("more").hidden = shown.length === found.length;
}

function showRole(role) {
  if (role !== view.role && view.column >= 0) Object.assign(view, { column: 0, descending: true });
  Object.assign(view, { role, shown: pageSize });
  drawTable();
}

function search() {
  view.words = fold(byId("search").value).split(/[\s,]+/).filter(Boolean);
  showRole([view.role, ...Object.keys(roles)].find((role) => matches(role).length) ?? view.role);
}

function table(layout, head, rows) {
  const row = ([first, ...rest]) => make("tr", {},
    make("th", rest.length ? {} : { colspan: head.length }, first), ...rest.map((cell) => make("td", {}, cell)));
  return make("div", { class: "panel" }, make("table", { class: layout },
    make("thead", {}, make("tr", {}, ...head.map((cell) => make("th", {}, cell)))), make("tbody", {}, ...rows.map(row))));
}

function entry(head, [title, ...cells]) {
  const parts = cells.flatMap((cell, i) => (cell ? [make("dt", {}, head[i + 1]), make("dd", {}, cell)] : []));
  return make("div", { class: "entry" }, make("b", {}, title), make("dl", {}, ...parts));
}

function section([[title, layout], notes, head, ...rows]) {
  const parts = title ? [make("h3", {}, title)] : [];
  if (layout === "pairs") {
    parts.push(make("div", { class: layout }, ...rows.map(([label, value]) => make("span", {}, label + " ", make("b", {}, value)))));
  } else if (layout === "entries") {
    parts.push(make("div", { class: "panel" }, ...rows.map((row) => entry(head, row))));
  } else if (rows.length) {
    parts.push(table(layout, head, rows));
  }
  return [...parts, ...notes.map((note) => make("p", { class: "note" }, note))];
}

const unpack = (sections) => sections.flatMap((lists) => section(lists.map((list) => list.map((n) => texts[n]))));

function replayed(player) {
  const side = (label, offset) => [label, ...player.figures.filter((_, i) => i % 2 === offset)];
  return section([["Real and replayed", "figures"], [], ["", ...stats[player.role]], side("real", 0), side("replayed", 1)]);
}

function asked() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

// The address names the open card, so that a link can be shared and Back closes it.
function openCard() {
  const anchor = asked(), player = players.find((p) => p.anchor === anchor);
  if (!player) return byId("card").close();
  byId("card-name").textContent = player.name;
  byId("card-about").textContent = [player.role, ...player.teams, player.id].join(" · ");
  byId("face").replaceChildren(...unpack(player.face));
  byId("reasons").replaceChildren(...replayed(player), ...unpack(player.reasons));
  byId("card").showModal();
  byId("card").scrollTop = 0;
}

for (const role of Object.keys(roles)) byId("show-" + role).onclick = () => showRole(role);
byId("search").oninput = search;
byId("more").onclick = () => {
  view.shown += 4 * pageSize;
  drawTable();
};
byId("close").onclick = () => byId("card").close();
byId("card").onclick = (event) => event.target === byId("card") && byId("card").close();
byId("card").onclose = () => {
  if (!byId("card").open && players.some((p) => p.anchor === asked())) history.replaceState(null, "", location.href.split("#")[0]);
};
addEventListener("hashchange", openCard);
search();
openCard();
