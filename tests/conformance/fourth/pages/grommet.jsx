import {
  Box, Button, Calendar, CheckBox, DateInput, Form, FormField, Grommet, Heading, Layer, Menu, NameValueList,
  NameValuePair, RangeInput, Select, SelectMultiple, grommet,
} from "grommet";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveDate, saveFlag } from "../shared.js";

const Theme = ({ children }) => <Grommet theme={grommet}>{children}</Grommet>;

const Field = ({ label, children }) => (
  <Form><FormField label={label} name="entry" htmlFor="entry">{children}</FormField></Form>
);

export const select = page(() => {
  const [options, setOptions] = useState(CITIES);
  return (
    <Field label="City">
      <Select
        id="entry" name="entry" placeholder="Select a city" options={options} dropHeight="medium"
        onSearch={(text) => setOptions(CITIES.filter((city) => city.toLowerCase().includes(text.toLowerCase())))}
        onClose={() => setOptions(CITIES)} onChange={({ option }) => save(option)}
      />
    </Field>
  );
}, Theme);

export const multiple = page(() => (
  <Field label="Fruits">
    <SelectMultiple
      id="entry" name="entry" placeholder="Select fruits" options={FRUITS} onChange={({ value }) => save(value)}
    />
  </Field>
), Theme);

export const date = page(() => (
  <Field label="Pickup date">
    <DateInput id="entry" name="entry" format="mm/dd/yyyy" onChange={({ value }) => saveDate(value)} />
  </Field>
), Theme);

export const calendar = page(() => {
  const [day, setDay] = useState("2024-04-16T00:00:00.000Z");
  const select = (next) => {
    setDay(next);
    saveDate(next);
  };
  return (
    <fieldset>
      <legend>Pickup date</legend>
      <Calendar daysOfWeek date={day} bounds={["2024-01-01", "2024-08-20"]} onSelect={select} />
    </fieldset>
  );
}, Theme);

export const toggle = page(() => (
  <CheckBox toggle label="Text reminders" onChange={({ target }) => saveFlag(target.checked)} />
), Theme);

export const slider = page(() => {
  const [value, setValue] = useState(4);
  const change = ({ target }) => {
    setValue(target.value);
    save(target.value);
  };
  return (
    <Field label="Servings">
      <RangeInput id="entry" name="entry" min={1} max={12} step={1} value={value} onChange={change} />
    </Field>
  );
}, Theme);

export const layer = page(() => {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button label="Show invoice" onClick={() => setOpen(true)} />
      {open && (
        <Layer onEsc={close} onClickOutside={close}>
          <Box pad="medium" gap="medium">
            <Heading level={2} margin="none">Invoice</Heading>
            <NameValueList>
              <NameValuePair name="Goods">$58.00</NameValuePair>
              <NameValuePair name="Delivery">$6.25</NameValuePair>
              <NameValuePair name="Amount due">$64.25</NameValuePair>
            </NameValueList>
            <Button label="Close" alignSelf="end" onClick={close} />
          </Box>
        </Layer>
      )}
    </>
  );
}, Theme);

export const menu = page(() => (
  <Menu
    label="Actions"
    items={ACTIONS.map((label) => ({ label, disabled: label === "Archive", onClick: () => save(label) }))}
  />
), Theme);
