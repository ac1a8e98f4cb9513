import {
  Button, ComboboxControl, CustomSelectControl, DatePicker, DropdownMenu, FormTokenField, Modal, RangeControl,
  TextControl, ToggleControl,
} from "@wordpress/components";
import "@wordpress/components/build-style/style.css";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveDate, saveFlag } from "../shared.js";

function useSaved(first, report = save) {
  const [value, setValue] = useState(first);
  return [value, (next) => (setValue(next), report(next))];
}

export const combobox = page(() => {
  const [city, setCity] = useSaved(null);
  const options = CITIES.map((value) => ({ value, label: value }));
  return <ComboboxControl label="City" value={city} onChange={setCity} options={options} />;
});

const FRUIT_OPTIONS = FRUITS.map((name) => ({ key: name, name }));

export const select = page(() => (
  <CustomSelectControl label="Fruit" options={FRUIT_OPTIONS} onChange={({ selectedItem }) => save(selectedItem.name)} />
));

export const tokens = page(() => {
  const [fruits, setFruits] = useSaved([]);
  return <FormTokenField label="Fruits" value={fruits} suggestions={FRUITS} onChange={setFruits} />;
});

export const calendar = page(() => {
  const [day, setDay] = useSaved("2024-04-16T12:00:00", saveDate);
  return (
    <fieldset style={{ width: 280 }}>
      <legend>Pickup date</legend>
      <DatePicker currentDate={day} onChange={setDay} isInvalidDate={(date) => date.getDay() === 0} />
    </fieldset>
  );
});

export const toggle = page(() => {
  const [on, setOn] = useSaved(false, saveFlag);
  return <ToggleControl label="Text reminders" help="Sent the day before pickup." checked={on} onChange={setOn} />;
});

export const slider = page(() => {
  const [value, setValue] = useSaved(60);
  return <RangeControl label="Hydration" min={50} max={90} value={value} onChange={setValue} />;
});

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("Brioche");
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>Rename recipe</Button>
      {open && (
        <Modal title="Rename" onRequestClose={() => setOpen(false)}>
          <TextControl label="Title" value={title} onChange={setTitle} />
          <Button variant="primary" onClick={() => (setOpen(false), save(title))}>Save</Button>
        </Modal>
      )}
    </>
  );
});

export const menu = page(() => (
  <DropdownMenu
    icon={null} text="Actions" label="Actions"
    controls={ACTIONS.map((title) => ({ title, isDisabled: title === "Archive", onClick: () => save(title) }))}
  />
));
