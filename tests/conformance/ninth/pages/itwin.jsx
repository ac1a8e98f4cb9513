import {
  Button, ComboBox, DatePicker, DropdownButton, InputGrid, Label, LabeledInput, LabeledSelect, MenuItem, Modal,
  ModalButtonBar, ModalContent, Popover, Slider, Table, ThemeProvider, ToggleSwitch,
} from "@itwin/itwinui-react";
import "@itwin/itwinui-react/styles.css";
import { useState } from "react";
import { page } from "../mount.js";
import { BATCHES, CITIES, FRUITS, money, save, saveDate } from "./shared.js";

const Theme = ({ children }) => <ThemeProvider theme="light">{children}</ThemeProvider>;
const options = (names) => names.map((value) => ({ value, label: value }));
const cities = options(CITIES);

export const combobox = page(() => (
  <InputGrid>
    <Label htmlFor="city">City</Label>
    <ComboBox
      enableVirtualization options={cities} inputProps={{ id: "city", placeholder: "Select a city" }}
      onChange={save}
    />
  </InputGrid>
), Theme);

export const select = page(() => {
  const [city, setCity] = useState();
  return <LabeledSelect label="City" placeholder="Select a city" options={cities} value={city} onChange={setCity} />;
}, Theme);

export const date = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  const [open, setOpen] = useState(false);
  const change = (next) => {
    setDay(next);
    saveDate(next);
    setOpen(false);
  };
  return (
    <div>
      <Label htmlFor="day">Pickup date</Label>
      <Popover
        applyBackground placement="bottom-start" visible={open} onVisibleChange={setOpen}
        content={<DatePicker setFocus showYearSelection date={day} onChange={change} />}
      >
        <Button id="day">{day.toLocaleDateString("en-US", { dateStyle: "medium" })}</Button>
      </Popover>
    </div>
  );
}, Theme);

export const toggles = page(() => {
  const [on, setOn] = useState({ Butter: true, Honey: true, Jam: false });
  const change = (name, checked) => {
    const next = { ...on, [name]: checked };
    setOn(next);
    save(Object.keys(next).filter((key) => next[key]));
  };
  return Object.keys(on).map((name) => (
    <div key={name} style={{ padding: 6 }}>
      <ToggleSwitch label={name} checked={on[name]} onChange={({ target }) => change(name, target.checked)} />
    </div>
  ));
}, Theme);

export const slider = page(() => {
  const [values, setValues] = useState([200]);
  const change = (next) => {
    setValues(next);
    save(next);
  };
  return (
    <>
      <Label as="div" id="heat">Oven temperature</Label>
      <Slider
        min={150} max={250} step={5} values={values} onChange={change}
        thumbProps={() => ({ "aria-labelledby": "heat" })}
      />
    </>
  );
}, Theme);

export const submenu = page(() => {
  const item = (close) => (name) => (
    <MenuItem key={name} onClick={() => (save(name), close())}>{name}</MenuItem>
  );
  const items = (close) => [
    ...["Print", "Duplicate"].map(item(close)),
    <MenuItem key="move" subMenuItems={["Breads", "Cakes", "Pastries"].map(item(close))}>Move to</MenuItem>,
  ];
  return <DropdownButton menuItems={items}>Actions</DropdownButton>;
}, Theme);

const COLUMNS = [
  { id: "name", Header: "Name", accessor: "name" },
  { id: "fruit", Header: "Fruit", accessor: "fruit" },
  { id: "jars", Header: "Jars", accessor: "jars" },
  {
    id: "cost", Header: "Cost", accessor: "cost", sortDescFirst: true, sortType: "number",
    Cell: ({ value }) => money(value),
  },
];

export const table = page(() => (
  <Table
    enableVirtualization isSortable columns={COLUMNS} data={BATCHES} emptyTableContent="No batches"
    style={{ height: 440 }}
  />
), Theme);

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("");
  const [fruit, setFruit] = useState("Apple");
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>New recipe</Button>
      <Modal isOpen={open} title="Add a recipe" onClose={close}>
        <ModalContent>
          <LabeledInput label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
          <LabeledSelect label="Fruit" options={options(FRUITS)} value={fruit} onChange={setFruit} />
        </ModalContent>
        <ModalButtonBar>
          <Button styleType="high-visibility" onClick={() => (save([title, fruit]), close())}>Save</Button>
          <Button onClick={close}>Cancel</Button>
        </ModalButtonBar>
      </Modal>
    </>
  );
}, Theme);
