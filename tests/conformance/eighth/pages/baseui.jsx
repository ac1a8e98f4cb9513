import { BaseProvider, LightTheme } from "baseui";
import { Button } from "baseui/button";
import { Checkbox, LABEL_PLACEMENT, STYLE_TYPE } from "baseui/checkbox";
import { Combobox } from "baseui/combobox";
import { DatePicker } from "baseui/datepicker";
import { Drawer } from "baseui/drawer";
import { FormControl } from "baseui/form-control";
import { Input } from "baseui/input";
import { NestedMenus, StatefulMenu } from "baseui/menu";
import { Modal, ModalBody, ModalButton, ModalFooter, ModalHeader } from "baseui/modal";
import { StatefulPopover } from "baseui/popover";
import { Select } from "baseui/select";
import { Slider } from "baseui/slider";
import { useState } from "react";
import { Client } from "styletron-engine-monolithic";
import { Provider } from "styletron-react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, iso, save, saveDate, saveFlag } from "./shared.js";

const engine = new Client();
const Theme = ({ children }) => (
  <Provider value={engine}><BaseProvider theme={LightTheme}>{children}</BaseProvider></Provider>
);

function useSaved(first, report) {
  const [value, setValue] = useState(first);
  return [value, (next) => (setValue(next), report(next))];
}

function Choice({ label, names, report = save, ...rest }) {
  const [value, set] = useSaved([], (next) => report(next.map(({ id }) => id)));
  return (
    <FormControl label={label}>
      <Select
        id="choice" options={names.map((id) => ({ id, label: id }))} value={value} maxDropdownHeight="280px"
        onChange={({ value }) => set(value)} {...rest}
      />
    </FormControl>
  );
}

export const select = page(() => <Choice label="City" names={CITIES} />, Theme);
export const multiple = page(() => <Choice label="Fruits" names={FRUITS} multi />, Theme);

export const combobox = page(() => {
  const [value, set] = useSaved("", save);
  const options = CITIES.filter((city) => city.toLowerCase().includes(value.toLowerCase()));
  return (
    <FormControl label="City">
      <Combobox id="city" value={value} onChange={set} options={options} mapOptionToString={(city) => city} />
    </FormControl>
  );
}, Theme);

function Pickup({ first = null, ...rest }) {
  const [value, set] = useSaved(first, saveDate);
  return (
    <FormControl label="Pickup date">
      <DatePicker id="pickup" value={value} onChange={({ date }) => set(date)} {...rest} />
    </FormControl>
  );
}

export const date = page(() => <Pickup />, Theme);
export const british = page(() => (
  <Pickup first={new Date(2024, 3, 16)} formatString="dd/MM/yyyy" placeholder="DD/MM/YYYY" mask="99/99/9999" />
), Theme);

export const range = page(() => {
  const [value, set] = useSaved([], (days) => save(days.filter(Boolean).map(iso).join(" to ")));
  return (
    <DatePicker
      range separateRangeInputs startDateLabel="Start date" endDateLabel="End date" value={value}
      onChange={({ date }) => set(Array.isArray(date) ? date : [date])}
    />
  );
}, Theme);

export const toggle = page(() => {
  const [on, set] = useSaved(true, saveFlag);
  return (
    <Checkbox
      checked={on} checkmarkType={STYLE_TYPE.toggle_round} labelPlacement={LABEL_PLACEMENT.right}
      onChange={({ target }) => set(target.checked)}
    >
      Text reminders
    </Checkbox>
  );
}, Theme);

function Scale({ label, first, ...rest }) {
  const [value, set] = useSaved([first], save);
  return (
    <FormControl label={label}><Slider value={value} onChange={({ value }) => set(value)} {...rest} /></FormControl>
  );
}

export const slider = page(() => <Scale label="Hydration" first={60} min={50} max={90} />, Theme);
export const marks = page(() => (
  <Scale label="Oven temperature" first={220} min={150} max={250} step={10} marks />
), Theme);

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState("");
  const [fruit, setFruit] = useState([]);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>New recipe</Button>
      <Modal isOpen={open} onClose={close}>
        <ModalHeader>Add a recipe</ModalHeader>
        <ModalBody>
          <FormControl label="Title">
            <Input id="title" value={title} onChange={({ target }) => setTitle(target.value)} />
          </FormControl>
          <Choice label="Fruit" names={FRUITS} report={setFruit} />
        </ModalBody>
        <ModalFooter>
          <ModalButton kind="tertiary" onClick={close}>Cancel</ModalButton>
          <ModalButton onClick={() => (save([title, ...fruit]), close())}>Save</ModalButton>
        </ModalFooter>
      </Modal>
    </>
  );
}, Theme);

export const drawer = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Show invoice</Button>
      <Drawer isOpen={open} autoFocus onClose={() => setOpen(false)}>
        <h2>Invoice</h2>
        <p>Goods: $71.00</p>
        <p>Delivery: $4.50</p>
        <p>Amount due: $75.50</p>
      </Drawer>
    </>
  );
}, Theme);

const Actions = ({ content }) => (
  <StatefulPopover focusLock placement="bottomLeft" content={content}><Button>Actions</Button></StatefulPopover>
);
const itemsOf = (labels) => labels.map((label) => ({ label, disabled: label === "Archive" }));

export const menu = page(() => (
  <Actions
    content={({ close }) => (
      <StatefulMenu items={itemsOf(ACTIONS)} onItemSelect={({ item }) => (save(item.label), close())} />
    )}
  />
), Theme);

export const submenu = page(() => (
  <Actions
    content={({ close }) => {
      const choose = ({ item }) => item.label !== "Move to" && (save(item.label), close());
      const getChildMenu = ({ label }) => label === "Move to" && (
        <StatefulMenu items={itemsOf(["Breads", "Cakes", "Pastries"])} onItemSelect={choose} />
      );
      return (
        <NestedMenus>
          <StatefulMenu
            items={itemsOf(["Print", "Move to", "Rename"])} onItemSelect={choose}
            overrides={{ List: { style: { width: "200px" } }, Option: { props: { getChildMenu } } }}
          />
        </NestedMenus>
      );
    }}
  />
), Theme);
