// Draws a card's explanation from lists of audit.Section. All data goes into the page as text, never as markup.

export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const drawNotes = (notes) => notes.map((note) => make("p", { class: "note" }, note));
const drawTerms = (pairs) => make("dl", { class: "terms" }, ...pairs.flatMap(([term, text]) => [make("dt", {}, term), make("dd", {}, text)]));

function drawRows(layout, head, rows) {
  const row = ([first, ...rest]) => make("tr", {},
    rest.length ? make("th", {}, first) : make("th", { colspan: head.length }, make("span", {}, first)), ...rest.map((cell) => make("td", {}, cell)));
  return make("div", { class: layout === "figures" ? "panel pinned" : "panel" }, make("table", { class: layout },
    make("thead", {}, make("tr", {}, ...head.map((cell) => make("th", {}, cell)))), make("tbody", {}, ...rows.map(row))));
}

const drawEntry = (head, [title, ...cells]) => make("div", { class: "entry", tabindex: -1 },
  make("b", {}, title), drawTerms(cells.flatMap((cell, i) => (cell ? [[head[i + 1], cell]] : []))));

function drawSection({ title, layout, head = [], rows = [], notes = [] }) {
  const parts = title ? [make("h3", {}, title)] : [];
  if (layout === "pairs") {
    parts.push(make("div", { class: layout }, ...rows.map(([label, value]) => make("span", {}, label + " ", make("b", {}, value)))));
  } else if (layout === "entries") {
    parts.push(make("div", { class: "panel" }, ...rows.map((row) => drawEntry(head, row))));
  } else if (rows.length) {
    parts.push(drawRows(layout, head, rows));
  }
  return [...parts, ...drawNotes(notes)];
}

export const drawSections = (sections) => sections.flatMap(drawSection);

// linkRatings makes each rating that has an explanation lead to it. They are
// buttons, since a link would change the address, which names the card.
export function linkRatings(within) {
  const entries = new Map([...within.querySelectorAll(".entry")].map((entry) => [entry.firstChild.textContent, entry]));
  for (const rating of within.querySelectorAll(".pairs > span")) {
    const entry = entries.get(`${rating.firstChild.textContent.trim()}: ${rating.lastChild.textContent}`);
    if (!entry) continue;
    const button = make("button", { type: "button", title: "See why" }, ...rating.childNodes);
    button.onclick = () => {
      entry.scrollIntoView({ block: "center" });
      entry.focus({ preventScroll: true });
    };
    rating.replaceWith(button);
  }
}

// drawKey takes a cardview.Key.
export function drawKey({ codes, guide }) {
  const part = (summary, sections) => make("details", { class: "key" }, make("summary", {}, summary),
    ...sections.flatMap(({ title, notes = [], rows = [] }) => [make("h4", {}, title), ...drawNotes(notes), drawTerms(rows)]));
  return [part("Key to the codes", codes), part("How to read a roll", guide)];
}
