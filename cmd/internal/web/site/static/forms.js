// Sends forms in the background, so that a refusal leaves what was typed in
// place and a second click sends nothing.

export function showProblem(within, message) {
  within.querySelector(".problem.sent")?.remove();
  if (!message) return;
  const alert = Object.assign(document.createElement("p"), { className: "problem sent", role: "alert", textContent: message });
  within.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

// request throws the server's message if it refuses.
export async function request(address, options) {
  let response;
  try {
    response = await fetch(address, { ...options, headers: { "Waxpack-Script": "1" } });
  } catch {
    throw new Error("Waxpack is not running. Start it again with 'waxpack serve', then try again.");
  }
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response;
}

// send posts a form as its button would. It returns the response, unless that leads to another page.
export async function send(form, button) {
  const data = new FormData(form, button);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const response = await request(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", { method: "POST", body });
  const next = response.headers.get("Waxpack-Location");
  if (!next) return response;
  const target = new URL(next, location);
  const onlyScrolls = target.hash && target.pathname === location.pathname && target.search === location.search;
  location.assign(target);
  if (onlyScrolls) location.reload();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || (event.submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "post") return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  showProblem(form);
  try {
    await send(form, event.submitter);
  } catch (error) {
    showProblem(form, error.message);
    form.ariaBusy = null;
  }
});

// The Back button may restore a page with its form still marked busy.
addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));
