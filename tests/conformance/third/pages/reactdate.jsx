import { useState } from "react";
import "react-calendar/dist/Calendar.css";
import DatePicker from "react-date-picker";
import "react-date-picker/dist/DatePicker.css";
import { page } from "../mount.js";
import { DELIVERY_DAY, saveDate } from "./shared.js";

function Delivery({ locale }) {
  const [day, setDay] = useState(DELIVERY_DAY);
  const change = (value) => {
    setDay(value);
    saveDate(value);
  };
  return (
    <fieldset>
      <legend>Delivery date</legend>
      <DatePicker
        value={day} onChange={change} locale={locale} dayAriaLabel="Day" monthAriaLabel="Month" yearAriaLabel="Year"
        calendarAriaLabel="Toggle calendar" clearAriaLabel="Clear value"
      />
    </fieldset>
  );
}

export const american = page(() => <Delivery locale="en-US" />);
export const british = page(() => <Delivery locale="en-GB" />);
