// The review's keyboard, and the change from one student's evidence to another's.
// @ts-check
"use strict";

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [...document.querySelectorAll(selector)].filter((own) => own instanceof HTMLElement);

/** @param {HTMLElement | undefined} member */
async function show(member) {
  if (!member) return;
  all(".members label").forEach((own) => own.classList.toggle("shown", own === member));
  const box = member.querySelector("input");
  if (box?.type === "radio") box.checked = true;
  // No button of the last student's may be pressed for this one.
  all("#evidence button").forEach((own) => own.remove());
  const evidence = await (await fetch(member.dataset.evidence ?? "")).text();
  if (member.classList.contains("shown")) all("#evidence")[0].innerHTML = evidence;
}

/** @type {(selector: string, current: string, step: number) => HTMLElement | undefined} */
const beside = (selector, current, step) => all(selector)[all(selector).findIndex((own) => own.matches(current)) + step];

/** @type {Record<string, () => unknown>} */
const moves = {
  ArrowRight: () => show(beside(".members label", ".shown", 1)),
  ArrowLeft: () => show(beside(".members label", ".shown", -1)),
  j: () => beside("nav .question", "[aria-current]", 1)?.click(),
  k: () => beside("nav .question", "[aria-current]", -1)?.click(),
  x: () => all(".shown input[type=checkbox]")[0]?.click(),
};

document.addEventListener("keydown", (event) => {
  const field = event.target instanceof HTMLInputElement && event.target.type === "text" ? event.target : null;
  if (event.key === "Escape") field?.blur();
  // A key that is held down must not answer question after question.
  if (field || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = all("[data-key]").find((own) => own.dataset.key === event.key);
  if (!control && !moves[event.key]) return;
  event.preventDefault();
  moves[event.key]?.();
  control?.focus();
  control?.click();
});

// A click on a name shows its student, and only one on its box ticks it.
all(".members label").forEach((member) =>
  member.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    show(member);
  }),
);
all("[aria-current]")[0]?.scrollIntoView({ block: "nearest" });
// In a narrow window the list is under the question, and must not take the page down with it.
window.scrollTo(0, 0);
