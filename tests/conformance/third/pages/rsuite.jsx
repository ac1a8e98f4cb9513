import { useState } from "react";
import {
  Button, CheckPicker, DatePicker, Drawer, Dropdown, Form, InputPicker, SelectPicker, Slider, Table, Toggle,
} from "rsuite";
import "rsuite/dist/rsuite-no-reset.min.css";
import { page } from "../mount.js";
import { COUNTRIES, DELIVERY_DAY, HERBS, ORDERS, save, saveDate, saveFlag } from "./shared.js";

const options = (names) => names.map((name) => ({ label: name, value: name }));

function Field({ name, label, ...control }) {
  return (
    <Form.Group controlId={name}>
      <Form.ControlLabel>{label}</Form.ControlLabel>
      <Form.Control name={name} style={{ width: 260 }} {...control} />
    </Form.Group>
  );
}

export const select = page(() => (
  <Form onChange={({ country }) => save(country)}>
    <Field name="country" label="Country" accepter={SelectPicker} data={options(COUNTRIES)} virtualized />
  </Form>
));

export const checkPicker = page(() => (
  <Form formDefaultValue={{ herbs: [] }} onChange={({ herbs }) => save(herbs)}>
    <Field name="herbs" label="Herbs" accepter={CheckPicker} data={options(HERBS)} />
  </Form>
));

export const date = page(() => (
  <Form formDefaultValue={{ day: DELIVERY_DAY }} onChange={({ day }) => saveDate(day)}>
    <Field name="day" label="Delivery date" accepter={DatePicker} format="MM/dd/yyyy" ranges={[]} />
  </Form>
));

export const toggle = page(() => <Toggle defaultChecked onChange={saveFlag}>Email alerts</Toggle>);

export const slider = page(() => (
  <>
    <p id="guests">Guests</p>
    <Slider aria-labelledby="guests" min={1} max={12} defaultValue={8} progress onChange={save} />
  </>
));

export const table = page(() => (
  <Table virtualized height={400} data={ORDERS} aria-label="Orders">
    {[["name", "Order"], ["herb", "Herb"], ["quantity", "Quantity"], ["price", "Price"]].map(([key, heading]) => (
      <Table.Column key={key} width={125}>
        <Table.HeaderCell>{heading}</Table.HeaderCell>
        <Table.Cell dataKey={key} />
      </Table.Column>
    ))}
  </Table>
));

export const drawer = page(() => {
  const [open, setOpen] = useState(false);
  const [recipe, setRecipe] = useState({ title: "", herb: null });
  const submit = () => {
    setOpen(false);
    save([recipe.title, recipe.herb]);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>New recipe</Button>
      <Drawer open={open} onClose={() => setOpen(false)}>
        <Drawer.Header>
          <Drawer.Title>Recipe details</Drawer.Title>
          <Drawer.Actions><Button appearance="primary" onClick={submit}>Save</Button></Drawer.Actions>
        </Drawer.Header>
        <Drawer.Body>
          <Form formValue={recipe} onChange={setRecipe}>
            <Field name="title" label="Title" />
            <Field name="herb" label="Herb" accepter={InputPicker} data={options(HERBS)} />
          </Form>
        </Drawer.Body>
      </Drawer>
    </>
  );
});

export const menu = page(() => (
  <Dropdown title="Actions" onSelect={save}>
    {["Print", "Duplicate", "Rename"].map((name) => <Dropdown.Item key={name} eventKey={name}>{name}</Dropdown.Item>)}
  </Dropdown>
));
