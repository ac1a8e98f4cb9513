import { provideFluentDesignSystem, fluentButton, fluentSelect, fluentOption, fluentSwitch, fluentTextField } from "@fluentui/web-components";
provideFluentDesignSystem().register(fluentButton(), fluentSelect(), fluentOption(), fluentSwitch(), fluentTextField());
const say = (text) => { document.getElementById("said").textContent = text; };
const one = (selector) => document.querySelector(selector);
const form = (html, words) => () => {
  one("#root").innerHTML = `${html}<p><fluent-button appearance="accent">Save</fluent-button></p>`;
  one("fluent-button").onclick = () => say(words());
};
export const select = form(`<div><label id="label">Milk</label></div><fluent-select aria-labelledby="label">${["Whole", "Skimmed", "Oat", "Soy"].map((m) => `<fluent-option value="${m}">${m}</fluent-option>`).join("")}</fluent-select>`, () => `Saved ${one("fluent-select").value}`);
export const guest = form(`<p><fluent-text-field>Guest name</fluent-text-field></p><fluent-switch>Vegetarian</fluent-switch>`, () => `${one("fluent-text-field").value} eats ${one("fluent-switch").checked ? "no meat" : "everything"}`);
