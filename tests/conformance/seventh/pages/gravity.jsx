import { Calendar, DatePicker } from "@gravity-ui/date-components";
import { dateTime } from "@gravity-ui/date-utils";
import {
  Button, Dialog, DropdownMenu, SegmentedRadioGroup, Select, Slider, Switch, TextInput, ThemeProvider,
} from "@gravity-ui/uikit";
import "@gravity-ui/uikit/styles/styles.css";
import { useState } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { CITIES, FRUITS, SIZES, save, saveFlag } from "../shared.js";

const Theme = ({ children }) => <ThemeProvider theme="light">{children}</ThemeProvider>;
const optionsOf = (values) => values.map((value) => ({ value, content: value }));
const saveDay = (day) => save(day ? day.format("YYYY-MM-DD") : "no date");
const Label = ({ id, children }) => <label className="label" id={`${id}-label`} htmlFor={id}>{children}</label>;

export const select = page(() => (
  <>
    <Label id="city">City</Label>
    <Select id="city" width={260} placeholder="Choose one" options={optionsOf(CITIES)} onUpdate={save} />
  </>
), Theme);

export const filterable = page(() => (
  <Select
    label="City:" width={260} filterable filterPlaceholder="Search" defaultValue={["Athens"]}
    options={optionsOf(CITIES)} onUpdate={save}
  />
), Theme);

export const multiple = page(() => (
  <>
    <Label id="fruits">Fruits</Label>
    <Select id="fruits" multiple hasClear width={260} placeholder="Any" options={optionsOf(FRUITS)} onUpdate={save} />
  </>
), Theme);

const picker = (props) => page(() => (
  <>
    <Label id="day">Pickup date</Label>
    <DatePicker id="day" style={{ width: 260 }} onUpdate={saveDay} {...props} />
  </>
), Theme);
export const date = picker({});
export const british = picker({ format: "DD/MM/YYYY", defaultValue: dateTime({ input: "2024-04-16" }) });

export const calendar = page(() => (
  <fieldset>
    <legend>Pickup date</legend>
    <Calendar
      defaultValue={dateTime({ input: "2024-04-16" })} maxValue={dateTime({ input: "2024-08-20" })} onUpdate={saveDay}
    />
  </fieldset>
), Theme);

export const toggle = page(() => <Switch content="Text reminders" defaultChecked onUpdate={saveFlag} />, Theme);

export const segments = page(() => (
  <>
    <div className="label" id="size">Loaf size</div>
    <SegmentedRadioGroup aria-labelledby="size" defaultValue="Small" options={optionsOf(SIZES)} onUpdate={save} />
  </>
), Theme);

export const slider = page(() => (
  <>
    <div className="label" id="water">Hydration</div>
    <Slider aria-labelledby="water" min={50} max={90} defaultValue={65} tooltipDisplay="auto" onUpdate={save} />
  </>
), Theme);

export const dialog = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("");
  const [fruit, setFruit] = useState([]);
  const close = () => setOpen(false);
  const apply = () => {
    save([title, ...fruit]);
    close();
  };
  return (
    <>
      <Button view="action" onClick={() => setOpen(true)}>New recipe</Button>
      <Dialog open={open} onClose={close} size="s" aria-labelledby="caption">
        <Dialog.Header caption="Add a recipe" id="caption" />
        <Dialog.Body>
          <Label id="title">Title</Label>
          <TextInput id="title" value={title} onUpdate={setTitle} />
          <Label id="fruit">Fruit</Label>
          <Select id="fruit" width="max" options={optionsOf(FRUITS)} value={fruit} onUpdate={setFruit} />
        </Dialog.Body>
        <Dialog.Footer
          textButtonApply="Save" textButtonCancel="Cancel" onClickButtonApply={apply} onClickButtonCancel={close}
        />
      </Dialog>
    </>
  );
}, Theme);

const item = (text) => ({ text, action: () => save(text) });
export const submenu = page(() => (
  <DropdownMenu
    renderSwitcher={(props) => <Button {...props}>Actions</Button>}
    items={[item("Print"), { text: "Move to", items: ["Breads", "Cakes", "Pastries"].map(item) }, item("Rename")]}
  />
), Theme);
