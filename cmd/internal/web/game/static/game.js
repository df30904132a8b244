// Plays a turn without leaving the page, and gives the calls their keys.
import { request, send, showProblem } from "../site/forms.js";

const main = document.getElementById("main");
const spoken = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
document.body.append(spoken);

function focusNext() {
  (main.querySelector("[data-focus]") ?? document.getElementById("calls")).focus({ preventScroll: true });
}

function show(html) {
  const game = new DOMParser().parseFromString(html, "text/html").getElementById("game");
  if (!game) return location.reload();
  const adviceWasOpen = main.querySelector("#advice[open]");
  main.replaceChildren(game);
  if (adviceWasOpen) main.querySelector("#advice")?.toggleAttribute("open");
  spoken.textContent = [...main.querySelectorAll("#latest, #when, #matchup, #question")].map((e) => e.textContent).join(" ");
  focusNext();
}

async function takeTurn(form, button) {
  try {
    const response = await send(form, button);
    if (response) show(await response.text());
  } catch (error) {
    if (error.status === 409) await request(location.pathname).then((response) => response.text()).then(show, () => {});
    showProblem(document.getElementById("calls"), error.message);
    main.querySelector("#own-dice [name=dice]")?.select();
  }
}

main.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (main.ariaBusy) return;
  main.ariaBusy = "true";
  await takeTurn(event.target, event.submitter);
  main.ariaBusy = null;
});

// The next batter's button is in place before a double click has ended.
main.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const key = event.key === " " ? "Space" : event.key.toUpperCase();
  const typing = event.target.matches("select") || (event.target.matches("input") && !/^[A-Z]$/.test(key));
  // Space also presses whatever has the focus, unless that is the usual call.
  const pressing = key === "Space" && event.target.matches("button:not([data-key=Space]), summary, a");
  if (typing || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = [...main.querySelectorAll("[data-key]")].find((e) => e.dataset.key === key);
  if (target || key === "Space") event.preventDefault();
  if (!event.repeat) target?.click();
});

focusNext();
