import {
  Autocomplete, Button, CssVarsProvider, DialogTitle, Dropdown, FormControl, FormLabel, Input, Menu, MenuButton,
  MenuItem, Modal, ModalClose, ModalDialog, Option, Select, Slider, Stack, Switch, Typography,
} from "@mui/joy";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveFlag, say } from "../shared.js";

const joy = (Component) => page(Component, CssVarsProvider);
const Field = ({ label, children }) => <FormControl><FormLabel>{label}</FormLabel>{children}</FormControl>;
const options = (names) => names.map((name) => <Option key={name} value={name}>{name}</Option>);

export const select = joy(() => (
  <Field label="City">
    <Select placeholder="Choose one" onChange={(_, city) => save(city)}>{options(CITIES)}</Select>
  </Field>
));

export const multiple = joy(() => {
  const [fruits, setFruits] = useState([]);
  return (
    <Stack spacing={2}>
      <Field label="Fruits">
        <Select multiple placeholder="Choose" value={fruits} onChange={(_, next) => setFruits(next)}>
          {options(FRUITS)}
        </Select>
      </Field>
      <Button onClick={() => say(`Ordered: ${fruits.join(", ")}`)}>Place order</Button>
    </Stack>
  );
});

export const autocomplete = joy(() => (
  <Field label="City">
    <Autocomplete options={CITIES} defaultValue="Oslo" onChange={(_, city) => save(city ?? "none")} />
  </Field>
));

export const tags = joy(() => (
  <Field label="Fruits">
    <Autocomplete multiple placeholder="Add a fruit" options={FRUITS} onChange={(_, fruits) => save(fruits)} />
  </Field>
));

export const toggle = joy(() => (
  <FormControl orientation="horizontal" sx={{ width: 300, justifyContent: "space-between" }}>
    <FormLabel>Text reminders</FormLabel>
    <Switch defaultChecked onChange={({ target }) => saveFlag(target.checked)} />
  </FormControl>
));

export const slider = joy(() => (
  <>
    <Typography id="hydration">Hydration</Typography>
    <Slider
      aria-labelledby="hydration" defaultValue={60} min={50} max={90} step={5} marks valueLabelDisplay="auto"
      onChange={(_, value) => save(value)}
    />
  </>
));

export const modal = joy(() => {
  const [open, setOpen] = useState(false);
  const submit = (event) => {
    event.preventDefault();
    save([...new FormData(event.currentTarget).values()]);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>New recipe</Button>
      <Modal open={open} onClose={() => setOpen(false)}>
        <ModalDialog>
          <ModalClose />
          <DialogTitle>Create a recipe</DialogTitle>
          <form onSubmit={submit}>
            <Stack spacing={2}>
              <Field label="Title"><Input name="title" autoFocus required /></Field>
              <Field label="Fruit"><Select name="fruit" defaultValue="Apple">{options(FRUITS)}</Select></Field>
              <Button type="submit">Save</Button>
            </Stack>
          </form>
        </ModalDialog>
      </Modal>
    </>
  );
});

export const menu = joy(() => (
  <Dropdown>
    <MenuButton>Actions</MenuButton>
    <Menu>
      {ACTIONS.map((name) => (
        <MenuItem key={name} disabled={name === "Archive"} onClick={() => save(name)}>{name}</MenuItem>
      ))}
    </Menu>
  </Dropdown>
));
