import "@cloudscape-design/global-styles/index.css";
import Autosuggest from "@cloudscape-design/components/autosuggest";
import BarChart from "@cloudscape-design/components/bar-chart";
import Box from "@cloudscape-design/components/box";
import Button from "@cloudscape-design/components/button";
import ButtonDropdown from "@cloudscape-design/components/button-dropdown";
import DatePicker from "@cloudscape-design/components/date-picker";
import FormField from "@cloudscape-design/components/form-field";
import KeyValuePairs from "@cloudscape-design/components/key-value-pairs";
import Modal from "@cloudscape-design/components/modal";
import Multiselect from "@cloudscape-design/components/multiselect";
import Select from "@cloudscape-design/components/select";
import Slider from "@cloudscape-design/components/slider";
import Tiles from "@cloudscape-design/components/tiles";
import Toggle from "@cloudscape-design/components/toggle";
import { useState } from "react";
import { page } from "../mount.js";
import { CITIES, FRUITS, LOAVES, SIZES, save, saveFlag } from "./shared.js";

const options = (names) => names.map((value) => ({ label: value, value }));

export const select = page(() => {
  const [city, setCity] = useState(null);
  return (
    <FormField label="City">
      <Select
        options={options(CITIES)} selectedOption={city} filteringType="auto" placeholder="Choose a city"
        onChange={({ detail }) => { setCity(detail.selectedOption); save(detail.selectedOption.value); }}
      />
    </FormField>
  );
});

export const multiple = page(() => {
  const [fruits, setFruits] = useState([]);
  const change = ({ detail }) => {
    setFruits(detail.selectedOptions);
    save(detail.selectedOptions.map(({ value }) => value));
  };
  return (
    <FormField label="Fruits">
      <Multiselect options={options(FRUITS)} selectedOptions={fruits} placeholder="Choose fruits" onChange={change} />
    </FormField>
  );
});

export const date = page(() => {
  const [day, setDay] = useState("2024-04-16");
  return (
    <FormField label="Pickup date" constraintText="Use YYYY/MM/DD format.">
      <DatePicker
        value={day} placeholder="YYYY/MM/DD" onChange={({ detail }) => { setDay(detail.value); save(detail.value); }}
        openCalendarAriaLabel={(chosen) => `Choose pickup date${chosen ? `, selected date is ${chosen}` : ""}`}
        nextMonthAriaLabel="Next month" previousMonthAriaLabel="Previous month" todayAriaLabel="Today"
      />
    </FormField>
  );
});

export const toggle = page(() => {
  const [on, setOn] = useState(true);
  const change = ({ detail }) => { setOn(detail.checked); saveFlag(detail.checked); };
  return <Toggle checked={on} onChange={change}>Text reminders</Toggle>;
});

export const slider = page(() => {
  const [value, setValue] = useState(4);
  const change = ({ detail }) => { setValue(detail.value); save(detail.value); };
  return <FormField label="Servings"><Slider min={1} max={12} value={value} onChange={change} /></FormField>;
});

export const modal = page(() => {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const items = [["Goods", "$58.00"], ["Delivery", "$6.25"], ["Amount due", "$64.25"]];
  return (
    <>
      <Button onClick={() => setOpen(true)}>Show invoice</Button>
      <Modal
        visible={open} onDismiss={close} header="Invoice" closeAriaLabel="Close modal"
        footer={<Box float="right"><Button variant="primary" onClick={close}>Done</Button></Box>}
      >
        <KeyValuePairs columns={3} items={items.map(([label, value]) => ({ label, value }))} />
      </Modal>
    </>
  );
});

export const menu = page(() => {
  const item = (text) => ({ id: text, text, disabled: text === "Drinks" });
  const items = [item("Print"), { text: "Move to", items: ["Breads", "Pastries", "Drinks"].map(item) }];
  return (
    <ButtonDropdown expandableGroups items={items} onItemClick={({ detail }) => save(detail.id)}>
      Actions
    </ButtonDropdown>
  );
});

export const autosuggest = page(() => {
  const [city, setCity] = useState("");
  return (
    <FormField label="City">
      <Autosuggest
        value={city} options={options(CITIES)} placeholder="Enter a city" enteredTextLabel={(text) => `Use: "${text}"`}
        onChange={({ detail }) => { setCity(detail.value); save(detail.value); }}
      />
    </FormField>
  );
});

export const tiles = page(() => {
  const [size, setSize] = useState("Small");
  const change = ({ detail }) => { setSize(detail.value); save(detail.value); };
  return <FormField label="Loaf size"><Tiles items={options(SIZES)} value={size} onChange={change} /></FormField>;
});

export const bars = page(() => (
  <BarChart
    series={[{ title: "Loaves", type: "bar", data: Object.entries(LOAVES).map(([x, y]) => ({ x, y })) }]}
    xScaleType="categorical" xTitle="Day" yTitle="Loaves sold" ariaLabel="Sold by day" height={300} hideFilter
  />
));
