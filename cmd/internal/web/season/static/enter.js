// Adds rows to the box score, totals its columns, and moves along them by key.

const form = document.getElementById("box");

// Innings add up in thirds, so 6.2 and 2.1 make 9.0.
function total(values, innings) {
  const sum = (part) => values.reduce((n, value) => n + (Number(value.split(".")[part]) || 0), 0);
  if (!innings) return sum(0) || "";
  const outs = 3 * sum(0) + sum(1);
  return outs ? `${Math.floor(outs / 3)}.${outs % 3}` : "";
}

function showTotals() {
  for (const cell of form.querySelectorAll("[data-sum]")) {
    const values = [...cell.closest("table").tBodies[0].rows].map((row) => row.cells[cell.cellIndex].firstChild.value);
    cell.textContent = total(values, cell.dataset.sum === "ip");
  }
}

function addRow({ target }) {
  if (!target.matches(".add")) return;
  const body = target.closest("table").tBodies[0];
  const row = body.appendChild(body.lastElementChild.cloneNode(true));
  for (const field of row.querySelectorAll("input, select")) field.value = "";
  row.querySelector("select").focus();
}

// Enter would otherwise send a box score that is half typed.
function move(event) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches("td > input")) return;
  event.preventDefault();
  const cell = event.target.parentElement;
  const row = cell.closest("tbody").rows[cell.parentElement.sectionRowIndex + step];
  const next = row?.cells[cell.cellIndex].firstChild;
  next?.focus();
  next?.select();
}

if (form) {
  form.addEventListener("input", showTotals);
  form.addEventListener("click", addRow);
  form.addEventListener("keydown", move);
  addEventListener("pageshow", showTotals);

  // A box score is long to type, so leaving it asks first, unless it has just been sent.
  let typed = false;
  form.addEventListener("input", () => (typed = true));
  addEventListener("beforeunload", (event) => {
    if (typed && !form.ariaBusy) event.preventDefault();
  });
}
