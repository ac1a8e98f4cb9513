"use strict";
const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const FOLLOW_MS = 3000;

// Before the page is drawn, so that it never flashes.
document.documentElement.dataset.theme = localStorage.getItem("codesign.theme") ?? "";

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("codesign.theme", (root.dataset.theme = isDark ? "light" : "dark"));
}

function enlargeScreenshots() {
  const box = $("#lightbox");
  let [shots, index] = [[], 0];
  function show(wanted) {
    index = Math.max(0, Math.min(shots.length - 1, wanted));
    const frame = Object.assign(document.createElement("span"), { className: shots[index].className });
    frame.append(...shots[index].cloneNode(true).children);
    $("#lightbox-picture").replaceChildren(frame);
    $("#lightbox-caption").textContent = `${index + 1} of ${shots.length}: ${shots[index].dataset.caption}`;
  }
  document.addEventListener("click", (event) => {
    const shot = event.target.closest("a.shot");
    if (!shot || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    shots = $$("a.shot", shot.closest("[data-gallery]"));
    show(shots.indexOf(shot));
    box.showModal();
  });
  box.addEventListener("click", ({ target }) => {
    if (target === box || target.dataset.move === "0") box.close();
    else if (target.dataset.move) show(index + Number(target.dataset.move));
  });
  box.addEventListener("keydown", ({ key }) => show(index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)));
}

// The choices are kept in the address, so that they last through a reload.
function filterGrid(form) {
  const rows = $$("tr[data-task]");
  function apply() {
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    const fits = (row, name, value) => (name === "task" ? row.dataset.task.toLowerCase().includes(value.trim().toLowerCase()) : row.dataset[name].split("|").includes(value));
    for (const row of rows) row.hidden = !chosen.every(([name, value]) => fits(row, name, value));
    $("#count").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} tasks`;
    history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  }
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) if (form.elements[name]) form.elements[name].value = value;
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
}

function askForNotes(form) {
  let waiting = null;
  form.addEventListener("submit", (event) => {
    if (!("overrules" in event.submitter.dataset) || form.note.value.trim()) return;
    event.preventDefault();
    waiting = event.submitter;
    $("#hint").textContent = `Say why it is a ${waiting.value}, then press Enter.`;
    form.note.focus();
  });
  form.note.addEventListener("keydown", (event) => {
    if (event.key === "Escape") form.note.blur();
    if (event.key !== "Enter" || event.shiftKey || !waiting) return;
    event.preventDefault();
    waiting.click();
  });
}

function useShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input, select, textarea, dialog")) return;
  const target = $$("[data-key]").find((each) => each.dataset.key === event.key.toLowerCase());
  if (!target) return;
  event.preventDefault();
  target.matches("textarea") ? target.focus() : target.click();
}

// A summary follows the run by itself. A page that someone is studying, or typing in, only offers to.
async function follow() {
  const version = await fetch("version").then((response) => response.ok && response.text(), () => false);
  if (version && version !== document.body.dataset.version) {
    if ("follows" in document.body.dataset && !document.activeElement.closest("form")) return location.reload();
    $("#changed").hidden = false;
  }
  setTimeout(follow, FOLLOW_MS);
}

function openWhatIsLinked() {
  const linked = $("details:target");
  if (linked) linked.open = true;
}

document.addEventListener("DOMContentLoaded", () => {
  $("#theme").addEventListener("click", switchTheme);
  $("#changed").addEventListener("click", () => location.reload());
  document.addEventListener("keydown", useShortcut);
  addEventListener("hashchange", openWhatIsLinked);
  addEventListener("load", openWhatIsLinked);
  enlargeScreenshots();
  if ($("#filters")) filterGrid($("#filters"));
  if ($("#review")) askForNotes($("#review"));
  if (document.body.dataset.version) setTimeout(follow, FOLLOW_MS);
});
