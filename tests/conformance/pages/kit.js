// What the pages share: one small form, the same data, and a line that says what was saved.
import { createElement as h, useState } from "react";
import { createRoot } from "react-dom/client";

const FIRST = "Apple, Apricot, Banana, Blackberry, Cherry tomato, Cherry, Coconut, Cranberry, Date, Damson, Elderberry, Fig, Gooseberry, Grape";
const REST = "Guava, Kiwi, Lemon, Lime, Lychee, Mango, Melon, Nectarine, Olive, Orange, Papaya, Peach, Pear, Plum, Quince, Raspberry, Walnut";
export const FRUITS = `${FIRST}, ${REST}`.split(", ");
export const OPTIONS = FRUITS.map((each) => `<option>${each}</option>`).join("");
export const DUE = new Date(2025, 2, 4);
export const LAST_DAY = new Date(2025, 11, 31);
export const ITEMS = Array.from({ length: 500 }, (_, index) => ({ id: index + 1, name: `Item ${index + 1}`, price: `$${(index + 1) * 3}.50` }));
export const JOBS = ["Wash", "Chop", "Fry", "Serve"];
export const SALES = { Jan: 40, Feb: 100, Mar: 70, Apr: 25 };

export const iso = (day) => (day ? day.toLocaleDateString("sv") : "nothing");
export const $ = (selector) => document.querySelector(selector);
export const say = (text) => void ($("#said").textContent = text);
export const page = (html) => void ($("#root").innerHTML = html);
export const render = (element) => createRoot($("#root")).render(element);

export function form(html, read) {
  page(`<form novalidate>${html}<p><button>Save</button></p></form>`);
  $("form").onsubmit = (event) => (event.preventDefault(), say(`Saved ${read()} today.`));
}

// `draw` is given the value and its setter.
export function reactForm(initial, draw, write = String) {
  function Form() {
    const [value, set] = useState(initial);
    const onSubmit = (event) => (event.preventDefault(), say(`Saved ${write(value)} today.`));
    return h("form", { onSubmit, noValidate: true }, draw(value, set), h("p", null, h("button", null, "Save")));
  }
  render(h(Form));
}
