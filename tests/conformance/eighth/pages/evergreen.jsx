import {
  Button, Combobox, Dialog, FormField, Heading, Label, Menu, Pane, Popover, SelectMenu, SideSheet, Switch, Table,
  TextInputField,
} from "evergreen-ui";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, BATCHES, CITIES, money, save, saveFlag, say } from "./shared.js";

export const combobox = page(() => (
  <FormField label="City" labelFor="city">
    <Combobox items={CITIES} placeholder="Select a city" inputProps={{ id: "city" }} onChange={save} />
  </FormField>
));

export const selectmenu = page(() => {
  const [city, setCity] = useState(null);
  return (
    <FormField label="City" labelFor="city">
      <SelectMenu
        title="Select a city" options={CITIES.map((label) => ({ label, value: label }))} selected={city} closeOnSelect
        onSelect={({ value }) => (setCity(value), save(value))}
      >
        <Button id="city">{city || "Select a city..."}</Button>
      </SelectMenu>
    </FormField>
  );
});

export const toggle = page(() => {
  const [on, setOn] = useState(false);
  return (
    <Pane display="flex" alignItems="center" gap={8}>
      <Switch id="texts" checked={on} onChange={({ target }) => (setOn(target.checked), saveFlag(target.checked))} />
      <Label htmlFor="texts">Text reminders</Label>
    </Pane>
  );
});

export const confirm = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button intent="danger" onClick={() => setOpen(true)}>Delete recipe</Button>
      <Dialog
        isShown={open} title="Delete Brioche?" intent="danger" confirmLabel="Delete"
        onCloseComplete={() => setOpen(false)} onConfirm={(close) => (say("Deleted: Brioche"), close())}
        onCancel={(close) => (say("Kept: Brioche"), close())}
      >
        This cannot be undone.
      </Dialog>
    </>
  );
});

export const sheet = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("Brioche");
  return (
    <>
      <Button onClick={() => setOpen(true)}>Rename recipe</Button>
      <SideSheet isShown={open} onCloseComplete={() => setOpen(false)}>
        <Pane padding={32}>
          <Heading size={600} marginBottom={16}>Rename</Heading>
          <TextInputField label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
          <Button appearance="primary" onClick={() => (save(title), setOpen(false))}>Save</Button>
        </Pane>
      </SideSheet>
    </>
  );
});

export const menu = page(() => (
  <Popover
    position="bottom-left"
    content={({ close }) => (
      <Menu>
        <Menu.Group>
          {ACTIONS.map((name) => (
            <Menu.Item key={name} disabled={name === "Archive"} onSelect={() => (save(name), close())}>
              {name}
            </Menu.Item>
          ))}
        </Menu.Group>
      </Menu>
    )}
  >
    <Button>Actions</Button>
  </Popover>
));

export const table = page(() => (
  <Table>
    <Table.Head>
      {["Name", "Fruit", "Cost", "Action"].map((name) => (
        <Table.TextHeaderCell key={name}>{name}</Table.TextHeaderCell>
      ))}
    </Table.Head>
    <Table.VirtualBody height={400}>
      {BATCHES.map(({ name, fruit, cost }) => (
        <Table.Row key={name} height={48}>
          <Table.TextCell>{name}</Table.TextCell>
          <Table.TextCell>{fruit}</Table.TextCell>
          <Table.TextCell isNumber>{money(cost)}</Table.TextCell>
          <Table.Cell><Button size="small" onClick={() => save(name)}>Ship</Button></Table.Cell>
        </Table.Row>
      ))}
    </Table.VirtualBody>
  </Table>
));
