import { drawKey, drawSections, linkRatings, make } from "../cardview/card.js";

const byId = (id) => document.getElementById(id);
const { face: [ratings, ...rows], reasons, key } = JSON.parse(byId("data").textContent);

byId("key").replaceChildren(...drawKey(key));
// On a wide screen there is room for it beside the explanation.
byId("key").firstChild.open = matchMedia("(min-width: 901px)").matches;
byId("rows").replaceChildren(...drawSections(rows));
byId("reasons").replaceChildren(...drawSections([ratings, ...reasons]));
linkRatings(byId("card"));

const form = byId("choose");
for (const { value: rating } of form?.elements.rating.options ?? []) {
  const title = [...document.querySelectorAll(".entry > b")].find((title) => title.textContent.startsWith(rating + ": "));
  title?.after(make("a", { class: "change", href: `${form.action}?${new URLSearchParams({ rating })}`, "aria-label": "Change " + rating }, "Change"));
}
