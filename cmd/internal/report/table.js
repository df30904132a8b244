// The table of players. It is joined to cardview's scripts and to dialog.js as one module.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { players, stats } = data;

// A line has each statistic's real figure, replayed figure and miss, as text that is empty if unknown.
JSON.parse(byId("figures").textContent).forEach((figures, i) => {
  const line = stats[players[i].role].map((stat, n) => [stat, figuresOf(figures[2 * n], figures[2 * n + 1])]);
  Object.assign(players[i], data.cards[i], { line: Object.fromEntries(line) });
});

// The miss is between the figures as they are shown, so that the three agree.
function figuresOf(real, sim) {
  if (!real || !sim) return { real, sim, miss: "" };
  const decimals = real.split(".")[1]?.length ?? 0, size = Math.abs(sim - real).toFixed(decimals);
  return { real, sim, miss: ["-", "", "+"][Math.sign(sim - real) + 1] + (decimals === 3 ? size.replace(/^0/, "") : size) };
}

const roles = { batter: "Batters", pitcher: "Pitchers" };
const kinds = { real: "Real", sim: "Sim", miss: "Miss" };
const pageSize = 50;
const find = searcher(data);
// Sort is "name", "team", or a statistic and a kind, as in "AVG-miss". It is playing time if the table has no such column.
const defaults = { q: "", role: "batter", regulars: "", sort: "", order: "descending" };
const view = readAddress(defaults);
if (!Object.hasOwn(roles, view.role)) view.role = defaults.role;
if (view.order !== "ascending") view.order = defaults.order;
let shown = pageSize;

// A column that would be empty for everyone is left out.
const columnsOf = (role) => stats[role].flatMap((stat) => Object.keys(kinds)
  .filter((kind) => players.some((p) => p.role === role && p.line[stat][kind]))
  .map((kind, i) => ({ stat, kind, id: `${stat}-${kind}`, style: i ? kind : "first" })));
const columns = { batter: columnsOf("batter"), pitcher: columnsOf("pitcher") };
const textColumns = [{ id: "name", compare: bySurname }, { id: "team", compare: (a, b) => a.teams.join().localeCompare(b.teams.join()) }];
const sortedColumn = () => [...textColumns, ...columns[view.role]].find((c) => c.id === view.sort) ?? columns[view.role][0] ?? textColumns[0];

function comparerOf({ compare, stat, kind }) {
  const sign = view.order === "descending" ? -1 : 1;
  if (compare) return (a, b) => sign * compare(a, b);
  return (a, b) => {
    const x = a.line[stat][kind], y = b.line[stat][kind];
    // Unknown figures go last in either order, and a miss counts whichever way it goes.
    return x && y ? sign * (Math.abs(x) - Math.abs(y)) : !x - !y;
  };
}

function heading(label, id, attributes, name = id) {
  const button = make("button", { type: "button", "data-sort": name }, label);
  button.onclick = () => {
    const descending = sortedColumn().id === id ? view.order === "ascending" : !textColumns.some((c) => c.id === id);
    change({ sort: id, order: descending ? "descending" : "ascending" });
    document.querySelector(`[data-sort="${name}"]`).focus({ preventScroll: true });
  };
  return make("th", { scope: "col", ...attributes, ...(sortedColumn().id === name && { "aria-sort": view.order }) }, button);
}

function drawHead() {
  const own = columns[view.role], span = (stat) => own.filter((c) => c.stat === stat).length;
  byId("table").tHead.replaceChildren(
    make("tr", {}, make("th", {}), make("th", {}),
      ...own.filter((c) => c.style === "first").map((c) => heading(c.stat, c.id, { scope: "colgroup", colspan: span(c.stat), class: "first stat" }, c.stat))),
    make("tr", {}, heading("Name", "name", {}), heading("Team", "team", { class: "text" }), ...own.map((c) => heading(kinds[c.kind], c.id, { class: c.style }))));
}

const matches = (role) => find(view.q).filter((p) => p.role === role && (p.regular || !view.regulars));

function drawTable() {
  for (const [role, label] of Object.entries(roles)) {
    byId("show-" + role).textContent = `${label} (${matches(role).length})`;
    byId("show-" + role).setAttribute("aria-pressed", role === view.role);
  }
  drawHead();
  const found = matches(view.role).sort(comparerOf(sortedColumn())), page = found.slice(0, shown);
  byId("table").tBodies[0].replaceChildren(...page.map((p) => make("tr", {},
    make("th", { scope: "row" }, make("a", { href: "#" + encodeURIComponent(p.anchor) }, p.name)),
    make("td", { class: "text teams" }, p.teams.join(" ")),
    ...columns[view.role].map((c) => make("td", { class: c.style }, p.line[c.stat][c.kind])))));
  const nobody = view.regulars && find(view.q).length ? "No regular matches." : "Nobody matches.";
  byId("count").textContent = found.length ? `Showing ${page.length} of ${found.length}` : nobody;
  byId("more").hidden = page.length === found.length;
}

function change(changes) {
  Object.assign(view, changes);
  shown = pageSize;
  keepInAddress(view, defaults);
  drawTable();
  byId("table").parentNode.scrollTop = 0;
}

// A search turns to the other role if only that has anybody.
function narrow() {
  Object.assign(view, { q: byId("search").value, regulars: byId("regulars").checked ? "only" : "" });
  change({ role: [view.role, ...Object.keys(roles)].find((role) => matches(role).length) ?? view.role });
}

for (const role of Object.keys(roles)) byId("show-" + role).onclick = () => change({ role });
Object.assign(byId("search"), { value: view.q, oninput: narrow });
Object.assign(byId("regulars"), { checked: Boolean(view.regulars), onchange: narrow });
byId("more").onclick = () => {
  shown += 4 * pageSize;
  drawTable();
};
// An earlier step of the history has the search of its own time.
addEventListener("popstate", () => keepInAddress(view, defaults));
drawTable();
