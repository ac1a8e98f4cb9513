import { Button } from "@zendeskgarden/react-buttons";
import { DatePicker } from "@zendeskgarden/react-datepickers";
import { Combobox, Field as ListField, Item, Menu, Option } from "@zendeskgarden/react-dropdowns";
import { Field, Input, Range, Toggle } from "@zendeskgarden/react-forms";
import { Drawer, Modal } from "@zendeskgarden/react-modals";
import { ThemeProvider } from "@zendeskgarden/react-theming";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveDate, saveFlag, say } from "../shared.js";

const Theme = ({ children }) => <ThemeProvider>{children}</ThemeProvider>;
const optionsOf = (values) => values.map((value) => <Option key={value} value={value} />);
const saveSelection = ({ selectionValue }) => selectionValue && save(selectionValue);

export const search = page(() => {
  const [cities, setCities] = useState(CITIES);
  const change = (changes) => {
    const text = changes.inputValue?.toLowerCase();
    if (text !== undefined) setCities(CITIES.filter((city) => city.toLowerCase().includes(text)));
    saveSelection(changes);
  };
  return (
    <ListField>
      <ListField.Label>City</ListField.Label>
      <Combobox isAutocomplete onChange={change}>
        {cities.length ? optionsOf(cities) : <Option isDisabled label="" value="No matches found" />}
      </Combobox>
    </ListField>
  );
}, Theme);

export const multiple = page(() => (
  <ListField>
    <ListField.Label>Fruits</ListField.Label>
    <Combobox isMultiselectable isEditable={false} onChange={saveSelection}>{optionsOf(FRUITS)}</Combobox>
  </ListField>
), Theme);

export const date = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  return (
    <Field>
      <Field.Label>Pickup date</Field.Label>
      <DatePicker value={day} onChange={(next) => (setDay(next), saveDate(next))}><Input /></DatePicker>
    </Field>
  );
}, Theme);

export const toggle = page(() => (
  <Field>
    <Toggle defaultChecked onChange={({ target }) => saveFlag(target.checked)}>
      <Field.Label>Text reminders</Field.Label>
    </Toggle>
  </Field>
), Theme);

export const slider = page(() => (
  <Field>
    <Field.Label>Servings</Field.Label>
    <Range min={1} max={12} defaultValue={4} onChange={({ target }) => save(target.value)} />
  </Field>
), Theme);

export const confirm = page(() => {
  const [open, setOpen] = useState(false);
  const answer = (report) => () => (setOpen(false), say(`${report}: Brioche`));
  return (
    <>
      <Button isDanger onClick={() => setOpen(true)}>Delete recipe</Button>
      {open && (
        <Modal onClose={answer("Kept")}>
          <Modal.Header tag="h2" isDanger>Delete Brioche?</Modal.Header>
          <Modal.Body>This cannot be undone.</Modal.Body>
          <Modal.Footer>
            <Modal.FooterItem><Button isBasic onClick={answer("Kept")}>Cancel</Button></Modal.FooterItem>
            <Modal.FooterItem><Button isPrimary isDanger onClick={answer("Deleted")}>Delete</Button></Modal.FooterItem>
          </Modal.Footer>
          <Modal.Close aria-label="Close modal" />
        </Modal>
      )}
    </>
  );
}, Theme);

export const drawer = page(() => {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Show invoice</Button>
      <Drawer isOpen={open} onClose={close}>
        <Drawer.Header tag="h2">Invoice</Drawer.Header>
        <Drawer.Body><p>Goods: $58.00</p><p>Delivery: $6.25</p><p>Amount due: $64.25</p></Drawer.Body>
        <Drawer.Footer>
          <Drawer.FooterItem><Button isPrimary onClick={close}>Done</Button></Drawer.FooterItem>
        </Drawer.Footer>
        <Drawer.Close />
      </Drawer>
    </>
  );
}, Theme);

export const menu = page(() => (
  <Menu button="Actions" onChange={({ value }) => value && save(value)}>
    {ACTIONS.map((action) => <Item key={action} value={action} isDisabled={action === "Archive"} />)}
  </Menu>
), Theme);
