import * as UI from "@headlessui/react";
import { useState } from "react";
import { FRUITS, reactForm, render, say } from "./kit.js";

const panel = { background: "white", border: "1px solid", padding: 8, "--anchor-max-height": "200px" };

export const select = () =>
  reactForm("Apple", (value, set) => (
    <UI.Field>
      <UI.Label>Fruit </UI.Label>
      <UI.Listbox value={value} onChange={set}>
        <UI.ListboxButton>{value}</UI.ListboxButton>
        <UI.ListboxOptions anchor="bottom" style={panel}>{FRUITS.map((each) => <UI.ListboxOption key={each} value={each}>{each}</UI.ListboxOption>)}</UI.ListboxOptions>
      </UI.Listbox>
    </UI.Field>
  ));

function Searching({ value, set }) {
  const [words, setWords] = useState("");
  const found = FRUITS.filter((each) => each.toLowerCase().includes(words.toLowerCase()));
  return (
    <UI.Field>
      <UI.Label>Fruit </UI.Label>
      <UI.Combobox value={value} onChange={set} onClose={() => setWords("")}>
        <UI.ComboboxInput displayValue={(it) => it} onChange={(event) => setWords(event.target.value)} />
        <UI.ComboboxOptions anchor="bottom" style={panel}>{found.map((each) => <UI.ComboboxOption key={each} value={each}>{each}</UI.ComboboxOption>)}</UI.ComboboxOptions>
      </UI.Combobox>
    </UI.Field>
  );
}
export const combobox = () => reactForm("Apple", (value, set) => <Searching value={value} set={set} />);

export const toggle = () =>
  reactForm(false, (value, set) => (
    <UI.Field>
      <UI.Label>Gift wrap</UI.Label>
      <UI.Switch checked={value} onChange={set} style={{ width: 40, height: 20, background: value ? "green" : "grey" }} />
    </UI.Field>
  ));

export const menu = () =>
  render(
    <UI.Menu>
      <UI.MenuButton>Actions</UI.MenuButton>
      <UI.MenuItems anchor="bottom" style={panel}>
        <UI.MenuItem as="div" onClick={() => say("Chose Rename.")}>Rename</UI.MenuItem>
        <UI.MenuItem as="div" disabled onClick={() => say("Chose Archive.")}>Archive</UI.MenuItem>
      </UI.MenuItems>
    </UI.Menu>,
  );
