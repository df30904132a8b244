import { make } from "../cardview/card.js";
import { bySurname, keepInAddress, readAddress, searcher } from "../cardview/search.js";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const find = searcher(data), fields = byId("filters").elements;
const defaults = { q: "", club: "", show: "", order: "" };
const pageSize = 24;
let shown = pageSize;

const filters = {
  "": () => true,
  batters: (player) => player.role === "batter",
  pitchers: (player) => player.role === "pitcher",
  regulars: (player) => player.regular,
  findings: (player) => player.anchor in data.findings,
};

function drawTile({ anchor, name, positions, teams, role }) {
  const address = `${location.pathname}/${encodeURIComponent(anchor)}`;
  return make("li", {}, make("a", { href: address },
    make("img", { class: "printed", loading: "lazy", alt: "", width: 500, height: 700, src: address + "/front.png" }),
    make("b", {}, name),
    make("span", { class: "soft" }, [positions.slice(0, 3).join(" ") || role, ...teams].join(" · ")),
    make("span", {}, ...(data.findings[anchor] ?? []).flatMap((code) => [make("span", { class: "tag warning" }, code), " "]))));
}

function draw() {
  const view = Object.fromEntries(Object.keys(defaults).map((name) => [name, fields[name].value]));
  const found = find(view.q).filter(filters[view.show]).filter((player) => !view.club || player.teams.includes(view.club));
  found.sort(view.order === "name" ? bySurname : (a, b) => a.role.localeCompare(b.role) || b.pa - a.pa);
  // A tile is kept, so that its picture is not drawn again at each key.
  byId("gallery").replaceChildren(...found.slice(0, shown).map((player) => (player.tile ??= drawTile(player))));
  byId("count").textContent = found.length ? `Showing ${Math.min(shown, found.length)} of ${found.length}` : "Nobody matches.";
  byId("more").hidden = shown >= found.length;
  keepInAddress(view, defaults);
}

for (const [name, value] of Object.entries(readAddress(defaults))) {
  fields[name].value = value;
  if (fields[name].selectedIndex < 0) fields[name].value = defaults[name];
}
// Back from a card returns to as many as were shown.
shown = history.state?.shown ?? shown;

function show(count) {
  shown = count;
  history.replaceState({ shown }, "");
  draw();
}

byId("filters").oninput = () => show(pageSize);
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = () => show(shown + 2 * pageSize);
draw();
