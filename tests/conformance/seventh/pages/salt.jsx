import {
  Button, ComboBox, Drawer, DrawerCloseButton, Dropdown, FormField, FormFieldLabel, H2, Menu, MenuItem, MenuPanel,
  MenuTrigger, Option, RangeSlider, SaltProvider, Slider, StackLayout, Switch, Text,
} from "@salt-ds/core";
import "@salt-ds/theme/index.css";
import { useState } from "react";
import { page } from "../mount.js";
import { CITIES, FRUITS, save, saveFlag } from "../shared.js";

const Field = ({ label, children }) => <FormField><FormFieldLabel>{label}</FormFieldLabel>{children}</FormField>;
const options = (values) => values.map((value) => <Option key={value} value={value} />);

export const dropdown = page(() => (
  <Field label="City">
    <Dropdown defaultSelected={["Athens"]} onSelectionChange={(_, next) => save(next)}>{options(CITIES)}</Dropdown>
  </Field>
), SaltProvider);

const combo = (label, values, multiselect) => page(() => {
  const [text, setText] = useState("");
  const select = (_, next) => {
    setText(multiselect ? "" : next[0] ?? "");
    save(next);
  };
  return (
    <Field label={label}>
      <ComboBox
        multiselect={multiselect} value={text} onChange={({ target }) => setText(target.value)}
        onSelectionChange={select}
      >
        {options(values.filter((value) => value.toLowerCase().includes(text.trim().toLowerCase())))}
      </ComboBox>
    </Field>
  );
}, SaltProvider);
export const combobox = combo("City", CITIES, false);
export const multiple = combo("Fruits", FRUITS, true);

export const toggle = page(() => (
  <Switch label="Text reminders" onChange={({ target }) => saveFlag(target.checked)} />
), SaltProvider);

export const slider = page(() => (
  <Field label="Oven temperature">
    <Slider
      min={140} max={260} step={5} defaultValue={200} minLabel="140" maxLabel="260" onChange={(_, value) => save(value)}
    />
  </Field>
), SaltProvider);

export const range = page(() => (
  <Field label="Price range">
    <RangeSlider min={0} max={50} defaultValue={[10, 40]} onChange={(_, [low, high]) => save(`${low} to ${high}`)} />
  </Field>
), SaltProvider);

export const drawer = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Show invoice</Button>
      <Drawer open={open} onOpenChange={setOpen} position="right" style={{ width: 360 }} aria-labelledby="invoice">
        <DrawerCloseButton onClick={() => setOpen(false)} />
        <StackLayout>
          <H2 id="invoice">Invoice</H2>
          <Text>Goods: $58.00</Text>
          <Text>Delivery: $6.25</Text>
          <Text>Amount due: <strong>$64.25</strong></Text>
          <Button onClick={() => setOpen(false)}>Done</Button>
        </StackLayout>
      </Drawer>
    </>
  );
}, SaltProvider);

const item = (name) => <MenuItem key={name} onClick={() => save(name)}>{name}</MenuItem>;
export const submenu = page(() => (
  <Menu>
    <MenuTrigger><Button>Actions</Button></MenuTrigger>
    <MenuPanel>
      {item("Print")}
      <Menu>
        <MenuTrigger><MenuItem>Move to</MenuItem></MenuTrigger>
        <MenuPanel>{["Breads", "Cakes", "Pastries"].map(item)}</MenuPanel>
      </Menu>
      {item("Rename")}
    </MenuPanel>
  </Menu>
), SaltProvider);
