import "@patternfly/react-core/dist/styles/base.css";
import "./patternfly-year.css";
import {
  Button, CalendarMonth, DatePicker, Dropdown, DropdownItem, DropdownList, Form, FormGroup, MenuToggle, Modal,
  ModalBody, ModalFooter, ModalHeader, Select, SelectList, SelectOption, Slider, Switch, TextInput,
} from "@patternfly/react-core";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, FRUITS, save, saveDate, saveFlag } from "./shared.js";

const Field = ({ label, children }) => (
  <Form onSubmit={(event) => event.preventDefault()}>
    <FormGroup label={label} fieldId="entry">{children}</FormGroup>
  </Form>
);

export const select = page(() => {
  const [open, setOpen] = useState(false);
  const [fruit, setFruit] = useState();
  return (
    <Field label="Fruit">
      <Select
        isOpen={open} selected={fruit} onOpenChange={setOpen} shouldFocusToggleOnSelect
        onSelect={(_, value) => { setFruit(value); setOpen(false); save(value); }}
        toggle={(ref) => (
          <MenuToggle id="entry" ref={ref} isExpanded={open} onClick={() => setOpen(!open)} style={{ width: 200 }}>
            {fruit ?? "Select a value"}
          </MenuToggle>
        )}
      >
        <SelectList>{FRUITS.map((name) => <SelectOption key={name} value={name}>{name}</SelectOption>)}</SelectList>
      </Select>
    </Field>
  );
});

export const date = page(() => (
  <Field label="Pickup date">
    <DatePicker inputProps={{ id: "entry" }} aria-label="Pickup date" onChange={(_, text, day) => saveDate(day)} />
  </Field>
));

export const toggle = page(() => {
  const [on, setOn] = useState(false);
  const change = (_, next) => { setOn(next); saveFlag(next); };
  return <Switch id="entry" label="Text reminders" isChecked={on} onChange={change} />;
});

export const slider = page(() => {
  const [value, setValue] = useState(60);
  return (
    <>
      <p id="name">Hydration</p>
      <Slider
        aria-labelledby="name" thumbAriaLabel="Hydration" min={50} max={90} step={5} showTicks hasTooltipOverThumb
        value={value} onChange={(_, next) => { setValue(next); save(next); }}
      />
    </>
  );
});

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("Brioche");
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Rename recipe</Button>
      <Modal variant="small" isOpen={open} onClose={close} aria-labelledby="heading">
        <ModalHeader title="Rename recipe" labelId="heading" />
        <ModalBody>
          <Field label="Title"><TextInput id="entry" value={title} onChange={(_, text) => setTitle(text)} /></Field>
        </ModalBody>
        <ModalFooter>
          <Button onClick={() => { save(title); close(); }}>Save</Button>
          <Button variant="link" onClick={close}>Cancel</Button>
        </ModalFooter>
      </Modal>
    </>
  );
});

export const menu = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <Dropdown
      isOpen={open} onOpenChange={setOpen} onSelect={(_, action) => { save(action); setOpen(false); }}
      toggle={(ref) => <MenuToggle ref={ref} isExpanded={open} onClick={() => setOpen(!open)}>Actions</MenuToggle>}
    >
      <DropdownList>
        {ACTIONS.map((name) => (
          <DropdownItem key={name} value={name} isDisabled={name === "Archive"}>{name}</DropdownItem>
        ))}
      </DropdownList>
    </Dropdown>
  );
});

export const calendar = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  return (
    <fieldset>
      <legend>Pickup date</legend>
      <CalendarMonth
        date={day} validators={[(next) => next <= new Date(2024, 7, 20)]}
        onChange={(_, next) => { setDay(next); saveDate(next); }}
      />
    </fieldset>
  );
});
