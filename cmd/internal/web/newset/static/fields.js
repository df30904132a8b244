// Takes dropped files, and shows only the chosen game's rules.

const zone = document.querySelector(".drop");
const field = zone.querySelector("input");
const listFiles = () => (zone.querySelector(".chosen").textContent = [...field.files].map((file) => file.name).join(", "));
field.addEventListener("change", listFiles);

// A file that is dropped anywhere counts, since the browser would leave the page to show it.
const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  zone.classList.add("over");
});
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  zone.classList.remove("over");
  const byName = new Map([...field.files, ...event.dataTransfer.files].map((file) => [file.name, file]));
  const all = new DataTransfer();
  byName.forEach((file) => all.items.add(file));
  field.files = all.files;
  zone.closest("details")?.setAttribute("open", "");
  listFiles();
  if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    field.value = "";
    zone.querySelector(".chosen").textContent = "A folder cannot be sent. Drop the files in it, or a zip of it.";
  }
});

function showRules() {
  const game = document.querySelector("[name=game]:checked")?.value;
  for (const rules of document.querySelectorAll("[data-game]")) rules.hidden = rules.dataset.game !== game;
}
document.addEventListener("change", showRules);
addEventListener("pageshow", showRules);
showRules();
