// Finds cards by name, id, club or position, in a cardview.Directory.

const wordsOf = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f.'’]/g, "").normalize("NFC").toLowerCase().split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean);

const suffixes = ["jr", "sr", "ii", "iii", "iv"];
const outfield = ["of", "outfield", "outfielder"];
const positionWords = {
  C: ["catcher"], SS: ["shortstop"], LF: outfield, CF: outfield, RF: outfield, OF: outfield,
  SP: ["p", "pitcher", "starter"], RP: ["p", "pitcher", "reliever"],
};

// searcher returns a function from a query to the players that fit all its words, in their own order.
export function searcher({ players, clubs }) {
  const entries = players.map((player) => {
    const name = wordsOf(`${player.name} ${player.folded}`);
    return {
      player, name,
      codes: [...wordsOf([...player.teams, ...player.positions].join(" ")), ...player.positions.flatMap((position) => positionWords[position] ?? [])],
      words: [...name, ...wordsOf([player.id, ...player.teams.flatMap((id) => clubs[id])].join(" "))],
    };
  });
  const codes = new Set(entries.flatMap((entry) => entry.codes));
  const starts = (entry, word) => entry.codes.includes(word) || entry.words.some((own) => own.startsWith(word));
  // The first reading that finds anybody holds, so MON is the Expos, and neither Mondesi nor Salmon.
  const readings = [
    (entry, word) => (codes.has(word) ? entry.codes.includes(word) || entry.name.includes(word) : starts(entry, word)),
    starts,
    // Korean and Japanese names have no spaces to start a word at.
    (entry, word) => starts(entry, word) || entry.name.some((own) => own.includes(word)),
  ];
  // Sources differ on Jr., so a name may lack it. Jr. is never Sr.
  const spared = (entry, word, place) => place > 0 && suffixes.includes(word) && !suffixes.includes(entry.name.at(-1));

  return (query) => {
    const asked = wordsOf(query);
    for (const fits of readings) {
      const found = entries.filter((entry) => asked.every((word, place) => fits(entry, word) || spared(entry, word, place)));
      if (found.length) return found.map((entry) => entry.player);
    }
    return [];
  };
}

const collator = new Intl.Collator("en", { numeric: true });
const surnameFirst = (player) => player.folded.replace(new RegExp(` (${suffixes.join("|")})$`), "").replace(/^(.*) (\S+)$/, "$2 $1");

export const bySurname = (a, b) => collator.compare(surnameFirst(a), surnameFirst(b));

// The address holds a page's search, so that a reload keeps it. Values that are the defaults are left out.
export function keepInAddress(view, defaults) {
  const address = new URL(location);
  address.search = new URLSearchParams(Object.entries(view).filter(([name, value]) => value !== defaults[name]));
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

export function readAddress(defaults) {
  const asked = new URLSearchParams(location.search);
  return Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, asked.get(name) ?? value]));
}
