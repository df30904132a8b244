import { request, showProblem } from "./forms.js";

const section = document.getElementById("job");

async function poll() {
  try {
    const response = await request(location.pathname);
    const next = response.headers.get("Waxpack-Location");
    if (next) return location.replace(next);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    // While it runs only the progress is replaced, so the Cancel button keeps the focus.
    if (!fresh.getElementById("progress")) return section.replaceChildren(...fresh.getElementById("job").children);
    document.getElementById("progress").replaceWith(fresh.getElementById("progress"));
    setTimeout(poll, 400);
  } catch (error) {
    showProblem(section, error.message);
  }
}

if (document.getElementById("progress")) poll();
