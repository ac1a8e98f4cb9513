import Select from "react-select";
import { FRUITS, reactForm } from "./kit.js";

const options = FRUITS.map((each) => ({ value: each, label: each }));

export const select = (isSearchable = true) =>
  reactForm(options[0], (value, set) => (
    <>
      <label htmlFor="fruit">Fruit</label>
      <Select inputId="fruit" options={options} value={value} onChange={set} isSearchable={isSearchable} />
    </>
  ), (each) => each.value);

export const plainSelect = () => select(false);
