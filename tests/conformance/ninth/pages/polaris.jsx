import {
  ActionList, AppProvider, Autocomplete, Button, DatePicker, FormLayout, Modal, Popover, RangeSlider,
  Select, TextField,
} from "@shopify/polaris";
import "@shopify/polaris/build/esm/styles.css";
import english from "@shopify/polaris/locales/en.json";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, iso, save, saveDate } from "./shared.js";

const Theme = ({ children }) => <AppProvider i18n={english}>{children}</AppProvider>;

export const autocomplete = page(() => {
  const [text, setText] = useState("");
  const [selected, setSelected] = useState([]);
  const options = CITIES.filter((city) => city.toLowerCase().includes(text.toLowerCase()))
    .map((city) => ({ value: city, label: city }));
  const select = (cities) => {
    setSelected(cities);
    setText(cities[0]);
    save(cities);
  };
  const box = (
    <Autocomplete.TextField label="City" placeholder="Search" value={text} onChange={setText} autoComplete="off" />
  );
  return <Autocomplete options={options} selected={selected} onSelect={select} textField={box} />;
}, Theme);

export const calendar = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  const [shown, setShown] = useState({ month: 3, year: 2024 });
  const change = ({ start }) => {
    setDay(start);
    saveDate(start);
  };
  return (
    <fieldset>
      <legend>Pickup date</legend>
      <DatePicker
        {...shown} selected={day} onChange={change} disableDatesAfter={new Date(2024, 7, 20)}
        onMonthChange={(month, year) => setShown({ month, year })}
      />
    </fieldset>
  );
}, Theme);

export const slider = page(() => {
  const [value, setValue] = useState(60);
  const change = (next) => {
    setValue(next);
    save(next);
  };
  return <RangeSlider output label="Hydration" min={50} max={90} value={value} onChange={change} />;
}, Theme);

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("");
  const [fruit, setFruit] = useState("Apple");
  const close = () => setOpen(false);
  const submit = () => {
    save([title, fruit]);
    close();
  };
  return (
    <Modal
      activator={<Button onClick={() => setOpen(true)}>New recipe</Button>} title="Add a recipe" open={open}
      onClose={close} primaryAction={{ content: "Save", onAction: submit }}
      secondaryActions={[{ content: "Cancel", onAction: close }]}
    >
      <Modal.Section>
        <FormLayout>
          <TextField label="Title" value={title} onChange={setTitle} autoComplete="off" />
          <Select label="Fruit" options={FRUITS} value={fruit} onChange={setFruit} />
        </FormLayout>
      </Modal.Section>
    </Modal>
  );
}, Theme);

export const menu = page(() => {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const items = ACTIONS.map((content) => ({ content, disabled: content === "Archive", onAction: () => save(content) }));
  return (
    <Popover
      active={open} onClose={close}
      activator={<Button disclosure onClick={() => setOpen(!open)}>Actions</Button>}
    >
      <ActionList actionRole="menuitem" items={items} onActionAnyItem={close} />
    </Popover>
  );
}, Theme);

export const range = page(() => {
  const [days, setDays] = useState({ start: new Date(2024, 3, 2), end: new Date(2024, 3, 5) });
  const [shown, setShown] = useState({ month: 3, year: 2024 });
  const change = (next) => {
    setDays(next);
    save(`${iso(next.start)} to ${iso(next.end)}`);
  };
  return (
    <section>
      <h2>Holiday</h2>
      <DatePicker
        allowRange {...shown} selected={days} onChange={change}
        onMonthChange={(month, year) => setShown({ month, year })}
      />
    </section>
  );
}, Theme);
