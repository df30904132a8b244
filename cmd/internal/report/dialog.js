// The open card. The address names it, so that a link can be shared and Back closes it.
const dialog = byId("card");

const unpack = (sections) => sections.map((lists) => {
  const [[title, layout], notes, head, ...rows] = lists.map((list) => list.map((n) => data.texts[n]));
  return { title, layout, notes, head, rows };
});

function replayed({ line }) {
  const row = (label, kind) => [label, ...Object.values(line).map((figures) => figures[kind])];
  return { title: "Real and replayed", layout: "figures", head: ["", ...Object.keys(line)], rows: [row("real", "real"), row("replayed", "sim"), row("miss", "miss")] };
}

// cardIn returns the card that a fragment asks for, which the set may lack, or else null.
function cardIn(fragment) {
  let anchor = fragment.slice(1);
  try {
    anchor = decodeURIComponent(anchor);
  } catch {
    // A stray % is then part of an id.
  }
  return Object.keys(roles).some((role) => anchor.startsWith(role + "-")) ? anchor : null;
}

function drawCard(player) {
  const other = player.other ? [" · ", make("a", { href: "#" + encodeURIComponent(player.other.anchor) }, player.other.text)] : [];
  byId("card-name").textContent = player.name;
  byId("card-about").replaceChildren([player.role, ...player.teams.map((id) => data.clubs[id][0] || id), player.id].join(" · "), make("span", { id: "other" }, ...other));
  byId("face").replaceChildren(...drawSections(unpack(player.face)));
  byId("reasons").replaceChildren(...drawSections([replayed(player), ...unpack(player.reasons)]));
  linkRatings(dialog);
}

function followAddress() {
  const anchor = cardIn(location.hash), player = players.find((p) => p.anchor === anchor);
  if (anchor === null) return dialog.close();
  if (player) {
    drawCard(player);
  } else {
    byId("card-name").textContent = "No such card";
    byId("card-about").textContent = `This set has no card named ${anchor}. The link may be for another set: close this and search under Players.`;
  }
  dialog.classList.toggle("unknown", !player);
  dialog.showModal();
  dialog.scrollTop = 0;
}

// However many cards are seen in a row, they make one step in the history, and closing takes it back.
document.addEventListener("click", (event) => {
  const fragment = event.target.closest("a")?.getAttribute("href") ?? "";
  if (cardIn(fragment) === null || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (dialog.open) history.replaceState(history.state, "", fragment);
  else history.pushState({ overPage: true }, "", fragment);
  followAddress();
});

dialog.onclose = () => {
  if (dialog.open || cardIn(location.hash) === null) return;
  if (history.state?.overPage) history.back();
  else history.replaceState(null, "", location.href.split("#")[0]);
};
dialog.onclick = (event) => event.target === dialog && dialog.close();
byId("close").onclick = () => dialog.close();
byId("print").onclick = () => print();
byId("key").replaceChildren(...drawKey(data.key));
addEventListener("hashchange", followAddress);
followAddress();
