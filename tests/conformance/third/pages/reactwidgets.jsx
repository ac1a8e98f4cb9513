import { DatePicker, DropdownList, Listbox, Multiselect } from "react-widgets";
import "react-widgets/styles.css";
import "./forms.css";
import { page } from "../mount.js";
import { COUNTRIES, DELIVERY_DAY, HERBS, SIZES, save, saveDate } from "./shared.js";

export const dropdown = page(() => (
  <>
    <span id="country" className="label">Country</span>
    <DropdownList aria-labelledby="country" data={COUNTRIES} defaultValue="Canada" onChange={save} />
  </>
));

export const multiselect = page(() => (
  <>
    <label htmlFor="herbs" className="label">Herbs</label>
    <Multiselect inputProps={{ id: "herbs" }} data={HERBS} onChange={save} />
  </>
));

export const listbox = page(() => (
  <>
    <span id="portion" className="label">Portion</span>
    <Listbox aria-labelledby="portion" data={SIZES} defaultValue="Small" onChange={save} />
  </>
));

export const date = page(() => (
  <>
    <label htmlFor="day_input" className="label">Delivery date</label>
    <DatePicker id="day" defaultValue={DELIVERY_DAY} onChange={saveDate} />
  </>
));
