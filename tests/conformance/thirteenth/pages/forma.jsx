import {
  Autocomplete, Button, Calendar, Datepicker, FormControl, Menu, ModalConfirm, Switch, Text,
} from "@contentful/f36-components";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, save, saveDate, saveFlag, say } from "../shared.js";

const Field = ({ label, children }) => (
  <FormControl id="entry"><FormControl.Label>{label}</FormControl.Label>{children}</FormControl>
);

function useDay() {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  return [day, (next) => (setDay(next), saveDate(next))];
}

export const autocomplete = page(() => {
  const [items, setItems] = useState(CITIES);
  const filter = (text) => setItems(CITIES.filter((city) => city.toLowerCase().includes(text.toLowerCase())));
  return <Field label="City"><Autocomplete items={items} onInputValueChange={filter} onSelectItem={save} /></Field>;
});

export const date = page(() => {
  const [day, select] = useDay();
  return <Field label="Pickup date"><Datepicker selected={day} onSelect={select} /></Field>;
});

export const calendar = page(() => {
  const [day, select] = useDay();
  return (
    <fieldset>
      <legend>Pickup date</legend>
      <Calendar mode="single" selected={day} defaultMonth={day} toDate={new Date(2024, 7, 20)} onSelect={select} />
    </fieldset>
  );
});

export const toggle = page(() => {
  const [on, setOn] = useState(false);
  return <Switch id="reminders" isChecked={on} onChange={() => (setOn(!on), saveFlag(!on))}>Text reminders</Switch>;
});

export const confirm = page(() => {
  const [shown, setShown] = useState(false);
  const answer = (words) => () => (setShown(false), say(`${words}: Brioche`));
  return (
    <>
      <Button variant="negative" onClick={() => setShown(true)}>Delete recipe</Button>
      <ModalConfirm intent="negative" isShown={shown} onCancel={answer("Kept")} onConfirm={answer("Deleted")}>
        <Text>Do you really want to delete Brioche?</Text>
      </ModalConfirm>
    </>
  );
});

const items = (names) => names.map((name) => (
  <Menu.Item key={name} isDisabled={name === "Archive"} onClick={() => save(name)}>{name}</Menu.Item>
));

export const menu = page(() => (
  <Menu>
    <Menu.Trigger><Button>Actions</Button></Menu.Trigger>
    <Menu.List>
      {items(ACTIONS)}
      <Menu.Submenu>
        <Menu.SubmenuTrigger>Move to</Menu.SubmenuTrigger>
        <Menu.List>{items(["Breads", "Cakes", "Pastries"])}</Menu.List>
      </Menu.Submenu>
    </Menu.List>
  </Menu>
));
