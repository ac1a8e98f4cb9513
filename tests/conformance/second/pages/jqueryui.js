import "jquery-ui/dist/themes/base/jquery-ui.css";
import $ from "jquery";
const say = (text) => { document.getElementById("said").textContent = text; };
const page = (html, start) => async () => {
  window.jQuery = $;
  await import("jquery-ui/dist/jquery-ui.js");
  $("#root").html(html);
  $("#root button").button();
  start();
};
const SAVE = `<p><button id="save">Save</button></p>`;
const save = (words) => $("#save").on("click", () => say(words()));
export const selectmenu = page(`<label for="speed">Mixer speed</label> <select id="speed"><option>Slow</option><option selected>Medium</option><option>Fast</option><option>Turbo</option></select>${SAVE}`, () => {
  $("#speed").selectmenu();
  save(() => `Saved ${$("#speed").val()}`);
});
export const date = page(`<label for="day">Pickup date</label> <input id="day" value="03/10/2025">${SAVE}`, () => {
  $("#day").datepicker();
  save(() => `Pickup on ${$.datepicker.formatDate("yy-mm-dd", $("#day").datepicker("getDate"))}`);
});
export const slider = page(`<p><span id="tip-label">Tip</span>: <b id="amount">10</b>%</p><div id="tip"></div>${SAVE}`, () => {
  const handle = $("#tip").slider({ value: 10, max: 30, step: 5, slide: (_, ui) => { $("#amount").text(ui.value); $(ui.handle).attr("aria-valuenow", ui.value); } }).find(".ui-slider-handle");
  handle.attr({ role: "slider", "aria-labelledby": "tip-label", "aria-valuemin": 0, "aria-valuemax": 30, "aria-valuenow": 10 });
  save(() => `Tipping ${$("#tip").slider("value")} percent`);
});
export const dialog = page(`<button id="clear">Clear pantry</button><div id="ask" title="Are you sure?"><p>These items cannot be recovered.</p></div>`, () => {
  const answer = (words) => () => { $("#ask").dialog("close"); say(words); };
  $("#ask").dialog({ autoOpen: false, modal: true, width: 400, buttons: { "Delete all items": answer("Pantry cleared"), Cancel: answer("Pantry kept") } });
  $("#clear").on("click", () => $("#ask").dialog("open"));
});
const card = (name) => `<li class="ui-state-default" style="padding: 10px; margin: 4px 0">${name}</li>`;
export const sortable = page(`<h2>Steps</h2><ul id="steps" style="list-style: none; padding: 0">${["Chop", "Fry", "Season", "Serve"].map(card).join("")}</ul>`, () => { $("#steps").sortable(); });
export const droppable = page(`<div style="display: flex; gap: 40px"><section style="width: 200px"><h2>Shelf</h2><ul style="list-style: none; padding: 0">${["Apples", "Butter", "Carrots"].map(card).join("")}</ul></section>
  <section id="basket" class="ui-widget-content" style="width: 240px; min-height: 220px; padding: 0 12px"><h2>Basket</h2><ul></ul></section></div>`, () => {
  $("#root li").draggable({ helper: "clone", revert: "invalid" });
  $("#basket").droppable({ drop: (_, ui) => { $("<li>").text(ui.draggable.text()).appendTo("#basket ul"); } });
});
