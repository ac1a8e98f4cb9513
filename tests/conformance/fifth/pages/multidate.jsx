import "./forms.css";
import { useState } from "react";
import Picker from "react-multi-date-picker";
import { page } from "../mount.js";
import { iso, save } from "./shared.js";

const DatePicker = Picker.default ?? Picker; // the package is CommonJS

function Field({ label, first, onDay, ...props }) {
  const [day, setDay] = useState(first);
  const id = label.replace(" ", "-");
  const change = (next) => { setDay(next); onDay(next ? iso(next.toDate()) : "no date"); };
  return (
    <div>
      <label className="label" htmlFor={id}>{label}</label>
      <DatePicker id={id} value={day} onChange={change} {...props} />
    </div>
  );
}

export const british = page(() => (
  <Field label="Pickup date" first={new Date(2024, 3, 16)} format="DD/MM/YYYY" onDay={save} />
));

const holiday = { start: "2024-03-18", end: "2024-05-20" };
const keep = (part) => (day) => { holiday[part] = day; save(`${holiday.start} to ${holiday.end}`); };

export const pair = page(() => (
  <>
    <Field label="Start date" first={new Date(2024, 2, 18)} onDay={keep("start")} />
    <Field label="End date" first={new Date(2024, 4, 20)} onDay={keep("end")} />
  </>
));
