// Keeps a lineup whole while it is changed: a man or a position that is taken trades places.

for (const list of document.querySelectorAll(".lineup ol")) {
  const all = (kind) => [...list.querySelectorAll(`select.${kind}`)];
  const remember = () => list.querySelectorAll("select").forEach((select) => (select.dataset.was = select.value));
  const trade = (kind, a, b) => {
    const selects = all(kind);
    [selects[a].value, selects[b].value] = [selects[b].dataset.was, selects[a].dataset.was];
  };

  list.addEventListener("change", ({ target }) => {
    const kind = target.className;
    const mine = all(kind).indexOf(target);
    const other = all(kind).findIndex((select) => select !== target && select.value === target.value);
    if (other >= 0) trade(kind, mine, other);
    // A man who moves in the order keeps his position.
    if (other >= 0 && kind === "player") trade("position", mine, other);
    remember();
  });

  list.addEventListener("click", ({ target }) => {
    const buttons = [...list.querySelectorAll(".up")];
    const place = buttons.indexOf(target);
    if (place < 1) return;
    for (const kind of ["player", "position"]) trade(kind, place, place - 1);
    remember();
    (place > 1 ? buttons[place - 1] : all("player")[0]).focus();
  });

  remember();
}
