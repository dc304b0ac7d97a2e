// The review's keyboard, its drafts and "try it". All that is decided goes through plain forms.
// @ts-check
"use strict";

/** A press that comes this soon after a page was meant for the page before. In milliseconds. */
const BOUNCE = 300;

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
/** @type {(selector: string) => HTMLInputElement[]} */
const inputs = (selector) => all(selector).filter((element) => element instanceof HTMLInputElement);
/** @type {(selector: string, current: string, step: number) => HTMLElement | undefined} */
const beside = (selector, current, step) => all(selector)[all(selector).findIndex((element) => element.matches(current)) + step];
/** @type {(event: KeyboardEvent, step: number) => void} */
const scrollPane = (event, step) => (all(event.shiftKey ? "#cases" : "#source")[0] ?? all("main")[0]).scrollBy(0, step);

/** @type {Record<string, (event: KeyboardEvent) => unknown>} */
const moves = {
  ArrowRight: () => beside(".members a", ".shown", 1)?.click(),
  ArrowLeft: () => beside(".members a", ".shown", -1)?.click(),
  ArrowDown: (event) => scrollPane(event, 120),
  ArrowUp: (event) => scrollPane(event, -120),
  j: () => beside("nav .question", "[aria-current]", 1)?.click(),
  k: () => beside("nav .question", "[aria-current]", -1)?.click(),
};

document.addEventListener("keydown", (event) => {
  const field = event.target instanceof HTMLInputElement ? event.target : null;
  if (event.key === "Escape") field?.blur();
  if (field || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = all("[data-key]").find((element) => element.dataset.key === event.key);
  if (!control && !moves[event.key]) return;
  event.preventDefault();
  moves[event.key]?.(event);
  // A key that is held down must not answer question after question.
  if (event.repeat) return;
  control?.focus();
  control?.click();
});

// What is typed and not saved is kept under the students that it was typed for.
const [statusLine] = all("#status");
if ("saved" in statusLine.dataset) {
  const sent = sessionStorage.getItem("sent");
  Object.keys(sessionStorage).filter((key) => key.startsWith(`${sent} `)).forEach((key) => sessionStorage.removeItem(key));
}
sessionStorage.removeItem("sent");
for (const field of inputs("[data-draft] input:not([type=hidden])")) {
  const key = `${field.form?.dataset.draft} ${field.name}`;
  field.value = sessionStorage.getItem(key) ?? field.value;
  field.addEventListener("input", () => sessionStorage.setItem(key, field.value));
}

setTimeout(() => (document.body.dataset.ready = ""), BOUNCE);
// A page that Back brings from the browser's memory may be stale.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
for (const form of all("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (!("ready" in document.body.dataset)) return event.preventDefault();
    delete document.body.dataset.ready;
    sessionStorage.setItem("sent", form.dataset.draft ?? "");
    setInterval(showProgress, 400);
  });
}

async function showProgress() {
  const percent = await (await fetch("progress")).text();
  statusLine.textContent = `${statusLine.dataset.busy} ${percent} %`;
}

/** @param {HTMLFormElement} form */
function tryIt(form) {
  const [[line], [runs], [restart]] = [inputs("#line"), all("#runs"), all("#restart")];
  /** @type {string[]} */
  let lines = [];
  let asked = 0;
  const run = async () => {
    const turn = ++asked;
    const fields = inputs("#try [type=hidden]").map((field) => [field.name, field.value]);
    const body = new URLSearchParams([...fields, ...lines.map((text) => ["line", text])]);
    runs.dataset.busy = statusLine.dataset.busy;
    // The server has made text of all that the programs printed.
    const screens = await (await fetch("try", { method: "POST", body })).text();
    if (turn !== asked) return;
    runs.innerHTML = screens;
    delete runs.dataset.busy;
    // A program that reads nothing leaves the keys free for the answer.
    if (lines.length === 0 && all("#runs .waits").length === 0) line.blur();
    all("#runs .dialogue").forEach((screen) => screen.scrollTo(0, screen.scrollHeight));
  };
  line.addEventListener("focus", () => asked || run());
  restart.addEventListener("click", () => {
    lines = [];
    run();
    line.focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const hasEnded = !("busy" in runs.dataset) && all("#runs .waits").length === 0;
    lines = [...(hasEnded ? [] : lines), line.value];
    line.value = "";
    run();
  });
}

all("#try").forEach((form) => form instanceof HTMLFormElement && tryIt(form));
all("nav [aria-current], .members .shown").forEach((element) => element.scrollIntoView({ block: "nearest" }));
// In a narrow window the list is under the question, and must not take the page down with it.
window.scrollTo(0, 0);
