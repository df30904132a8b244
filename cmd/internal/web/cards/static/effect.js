import { drawSections } from "../cardview/card.js";

document.getElementById("effect").append(...drawSections(JSON.parse(document.getElementById("data").textContent) ?? []));
