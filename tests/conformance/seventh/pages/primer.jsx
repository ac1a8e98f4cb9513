import "@primer/primitives/dist/css/primitives.css";
import "@primer/primitives/dist/css/functional/themes/light.css";
import {
  ActionList, ActionMenu, Autocomplete, BaseStyles, Button, Dialog, FormControl, SelectPanel, TextInput, ThemeProvider,
  ToggleSwitch, useConfirm,
} from "@primer/react";
import { useState } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveFlag, say } from "../shared.js";

const Theme = ({ children }) => <ThemeProvider><BaseStyles>{children}</BaseStyles></ThemeProvider>;
const cities = CITIES.map((text) => ({ id: text, text }));

export const panel = page(() => {
  const [selected, setSelected] = useState();
  const [open, setOpen] = useState(false);
  const [filter, setFilter] = useState("");
  const items = cities.filter(({ text }) => text.toLowerCase().includes(filter.toLowerCase()));
  const change = (city) => {
    setSelected(city);
    save(city?.text ?? "none");
  };
  return (
    <FormControl>
      <FormControl.Label>City</FormControl.Label>
      <SelectPanel
        placeholder="Pick one" title="Select a city" height="medium" open={open} onOpenChange={setOpen}
        items={items} selected={selected} onSelectedChange={change} onFilterChange={setFilter}
        message={items.length ? undefined : { variant: "empty", title: "Nothing found", body: "Try another search." }}
      />
    </FormControl>
  );
}, Theme);

export const autocomplete = page(() => {
  const [ids, setIds] = useState([]);
  const change = (items) => {
    const id = [items].flat().at(-1)?.id;
    setIds(id ? [id] : []);
    save(id ?? "none");
  };
  return (
    <FormControl>
      <FormControl.Label id="city-label">City</FormControl.Label>
      <Autocomplete>
        <Autocomplete.Input />
        <Autocomplete.Overlay height="medium">
          <Autocomplete.Menu
            items={cities} selectedItemIds={ids} onSelectedChange={change} aria-labelledby="city-label"
          />
        </Autocomplete.Overlay>
      </Autocomplete>
    </FormControl>
  );
}, Theme);

export const toggle = page(() => {
  const [on, setOn] = useState(false);
  const flip = () => {
    setOn(!on);
    saveFlag(!on);
  };
  return (
    <div className="inline">
      <strong id="reminders" style={{ flexGrow: 1 }}>Text reminders</strong>
      <ToggleSwitch aria-labelledby="reminders" checked={on} onClick={flip} />
    </div>
  );
}, Theme);

export const confirm = page(() => {
  const ask = useConfirm();
  const remove = async () => {
    const sure = await ask({
      title: "Delete Brioche?", content: "This cannot be undone.", confirmButtonContent: "Delete",
      confirmButtonType: "danger",
    });
    say(sure ? "Deleted: Brioche" : "Kept: Brioche");
  };
  return <Button variant="danger" onClick={remove}>Delete recipe</Button>;
}, Theme);

export const dialog = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("Brioche");
  const close = () => setOpen(false);
  const apply = () => {
    save(title);
    close();
  };
  const buttons = [{ content: "Cancel", onClick: close }, { content: "Save", buttonType: "primary", onClick: apply }];
  return (
    <>
      <Button onClick={() => setOpen(true)}>Rename recipe</Button>
      {open && (
        <Dialog title="Rename" onClose={close} footerButtons={buttons}>
          <FormControl>
            <FormControl.Label>Title</FormControl.Label>
            <TextInput value={title} onChange={({ target }) => setTitle(target.value)} />
          </FormControl>
        </Dialog>
      )}
    </>
  );
}, Theme);

export const menu = page(() => (
  <ActionMenu>
    <ActionMenu.Button>Actions</ActionMenu.Button>
    <ActionMenu.Overlay width="small">
      <ActionList>
        {ACTIONS.map((name) => (
          <ActionList.Item key={name} disabled={name === "Archive"} onSelect={() => save(name)}>{name}</ActionList.Item>
        ))}
      </ActionList>
    </ActionMenu.Overlay>
  </ActionMenu>
), Theme);

export const choice = page(() => {
  const [fruit, setFruit] = useState("Apple");
  const choose = (name) => {
    setFruit(name);
    save(name);
  };
  return (
    <ActionMenu>
      <ActionMenu.Button>Filling: {fruit}</ActionMenu.Button>
      <ActionMenu.Overlay width="small">
        <ActionList selectionVariant="single">
          {FRUITS.map((name) => (
            <ActionList.Item key={name} selected={name === fruit} onSelect={() => choose(name)}>{name}</ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}, Theme);
