// Searches, adds and removes in place, so that the results and the options stay as they are.
import { request, showProblem } from "../site/forms.js";

// Requests go one at a time, so that an earlier answer cannot replace a later one.
let queue = Promise.resolve();

async function refresh(id, address) {
  const fresh = new DOMParser().parseFromString(await (await request(address)).text(), "text/html");
  document.getElementById(id).replaceWith(fresh.getElementById(id));
}

async function search(form, fields) {
  await refresh("results", `/new/picks?${fields}`);
  history.replaceState(null, "", `/new/picks?${fields}`);
  document.querySelectorAll("#players form").forEach(offerLastYears);
}

async function change(form, fields) {
  await request(form.getAttribute("action"), { method: "POST", body: fields });
  await refresh("teams", "/new/picks");
  if (!form.isConnected) return document.getElementById("picked").focus({ preventScroll: true });
  document.querySelector(".added")?.remove();
  const note = form.appendChild(Object.assign(document.createElement("small"), { className: "added", role: "status" }));
  note.textContent = form.dataset.added;
  if (!fields.has("player")) return;
  for (const team of document.querySelectorAll("#players [name=team]")) team.defaultValue = fields.get("team");
}

// It listens first, so that the usual sending of forms leaves these alone.
document.addEventListener("submit", (event) => {
  const form = event.target;
  const act = form.id === "search" ? search : form.matches(".found") && change;
  if (!act) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form));
  form.ariaBusy = "true";
  showProblem(form);
  queue = queue.then(() => act(form, fields)).catch((error) => showProblem(form, error.message)).then(() => (form.ariaBusy = null));
}, { capture: true });

// A span ends after it starts, and a career has no end to choose.
function offerLastYears({ elements: { year, last } }) {
  for (const option of last.options) option.disabled = option.hidden = option.value !== "" && !(Number(option.value) > Number(year.value));
  if (last.selectedOptions[0].disabled) last.value = "";
  last.hidden = year.value === "career";
}
document.addEventListener("change", ({ target }) => target.matches("#players [name=year]") && offerLastYears(target.form));
document.querySelectorAll("#players form").forEach(offerLastYears);
