import DatePicker from "react-datepicker";
import "react-datepicker/dist/react-datepicker.css";
import { DUE, LAST_DAY, iso, reactForm } from "./kit.js";

export const date = () =>
  reactForm(DUE, (value, set) => (
    <>
      <label htmlFor="due">Due </label>
      <DatePicker id="due" selected={value} onChange={set} maxDate={LAST_DAY} />
    </>
  ), iso);
