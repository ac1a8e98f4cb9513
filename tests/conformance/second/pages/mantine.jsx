import "@mantine/core/styles.css";
import "@mantine/dates/styles.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { MantineProvider, Button, Stack, Select, MultiSelect, Switch, SegmentedControl, Slider, Text, Modal, TextInput, Menu } from "@mantine/core";
import { DatePickerInput } from "@mantine/dates";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const page = (Body) => () => createRoot(document.getElementById("root")).render(<MantineProvider><Stack><Body /></Stack></MantineProvider>);
const form = (first, draw, words) => page(() => {
  const [value, set] = useState(first);
  return <>{draw(value, set)}<Button w={100} onClick={() => say(words(value))}>Save</Button></>;
});
export const select = form(null, (v, set) => <Select label="Country" placeholder="Pick one" data={COUNTRIES} value={v} onChange={set} />, (v) => `Saved ${v ?? "nothing"}`);
export const multi = form([], (v, set) => <MultiSelect label="Toppings" placeholder="Pick some" searchable data={["Basil", "Capers", "Ham", "Olives", "Onion"]} value={v} onChange={set} />, (v) => `Saved ${v.join(" and ") || "nothing"}`);
export const date = form("2025-03-10", (v, set) => <DatePickerInput label="Delivery date" value={v} onChange={set} />, (v) => `Delivery on ${v}`);
export const toggle = form(false, (v, set) => <Switch label="Gift wrap" checked={v} onChange={(e) => set(e.currentTarget.checked)} />, (v) => `Wrapping is ${v ? "on" : "off"}`);
export const segmented = form("Small", (v, set) => <><Text id="portion" size="sm">Portion</Text><SegmentedControl aria-labelledby="portion" data={["Small", "Medium", "Large"]} value={v} onChange={set} /></>, (v) => `Saved ${v}`);
export const slider = form(40, (v, set) => <><Text size="sm">Spice level</Text><Slider thumbLabel="Spice level" step={5} value={v} onChange={set} /></>, (v) => `Saved level ${v}`);
export const modal = page(() => {
  const [open, setOpen] = useState(false), [name, setName] = useState(""), [course, setCourse] = useState(null);
  return <>
    <Button w={140} onClick={() => setOpen(true)}>New recipe</Button>
    <Modal opened={open} onClose={() => setOpen(false)} title="Add a recipe"><Stack>
      <TextInput label="Name" data-autofocus value={name} onChange={(e) => setName(e.currentTarget.value)} />
      <Select label="Course" data={["Starter", "Main", "Dessert"]} value={course} onChange={setCourse} />
      <Button onClick={() => { setOpen(false); say(`Created ${name} as ${course}`); }}>Create</Button>
    </Stack></Modal>
  </>;
});
export const menu = page(() => (
  <Menu shadow="md" width={200}>
    <Menu.Target><Button w={140}>Actions</Button></Menu.Target>
    <Menu.Dropdown>
      <Menu.Label>Recipe</Menu.Label>
      <Menu.Item onClick={() => say("Recipe duplicated")}>Duplicate</Menu.Item>
      <Menu.Item onClick={() => say("Recipe archived")}>Archive</Menu.Item>
      <Menu.Item disabled onClick={() => say("Recipe published")}>Publish</Menu.Item>
    </Menu.Dropdown>
  </Menu>
));
