import Calendar from "react-calendar";
import "react-calendar/dist/Calendar.css";
import { page } from "../mount.js";
import { saveDate } from "./shared.js";

export const inline = page(() => (
  <fieldset>
    <legend>Pickup date</legend>
    <Calendar defaultValue={new Date(2024, 3, 16)} tileDisabled={isSunday} onChange={saveDate} />
  </fieldset>
));

const isSunday = ({ date, view }) => view === "month" && date.getDay() === 0;
