import "@jetbrains/ring-ui-built/components/style.css";
import Button from "@jetbrains/ring-ui-built/components/button/button";
import Confirm from "@jetbrains/ring-ui-built/components/confirm/confirm";
import DatePicker from "@jetbrains/ring-ui-built/components/date-picker/date-picker";
import DropdownMenu from "@jetbrains/ring-ui-built/components/dropdown-menu/dropdown-menu";
import Select from "@jetbrains/ring-ui-built/components/select/select";
import { Slider } from "@jetbrains/ring-ui-built/components/slider/slider";
import Toggle from "@jetbrains/ring-ui-built/components/toggle/toggle";
import { useState } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveDate, saveFlag, say } from "./shared.js";

const items = (names) => names.map((label) => ({ key: label, label }));
const cities = items(CITIES);
const fruits = items(FRUITS);

export const select = page(() => (
  <Select filter selectedLabel="City" label="Select a city" data={cities} onChange={(city) => save(city.label)} />
));

export const multiple = page(() => {
  const [chosen, setChosen] = useState([]);
  return (
    <>
      <Select
        multiple selectedLabel="Fruits" label="Select fruits" data={fruits} selected={chosen} onChange={setChosen}
      />
      <p>
        <Button primary onClick={() => say(`Ordered: ${chosen.map(({ label }) => label).join(", ")}`)}>
          Place order
        </Button>
      </p>
    </>
  );
});

export const date = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  const change = (next) => {
    setDay(next);
    saveDate(next);
  };
  return <div><span className="label">Pickup date</span><DatePicker date={day} onChange={change} /></div>;
});

export const toggle = page(() => (
  <Toggle defaultChecked onChange={({ target }) => saveFlag(target.checked)}>Text reminders</Toggle>
));

export const slider = page(() => (
  <div>
    <span className="label">Servings</span>
    <Slider defaultValue={4} min={1} max={12} step={1} showTicks showTag onChange={save} />
  </div>
));

export const confirm = page(() => {
  const [open, setOpen] = useState(false);
  const answer = (report) => () => {
    setOpen(false);
    say(report);
  };
  return (
    <>
      <Button danger onClick={() => setOpen(true)}>Delete recipe</Button>
      <Confirm
        show={open} text="Delete Brioche?" description="This cannot be undone."
        onConfirm={answer("Deleted: Brioche")} onReject={answer("Kept: Brioche")}
      />
    </>
  );
});

export const menu = page(() => (
  <DropdownMenu
    anchor="Actions" onSelect={({ label }) => save(label)}
    data={items(ACTIONS).map((item) => ({ ...item, disabled: item.label === "Archive" }))}
  />
));
