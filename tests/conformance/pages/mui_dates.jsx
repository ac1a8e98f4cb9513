import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import dayjs from "dayjs";
import { DUE, LAST_DAY, iso, reactForm } from "./kit.js";

export const date = () =>
  reactForm(dayjs(DUE), (_, set) => (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker label="Due" defaultValue={dayjs(DUE)} maxDate={dayjs(LAST_DAY)} onChange={(it, { validationError }) => set(validationError ? null : it)} />
    </LocalizationProvider>
  ), (it) => iso(it?.toDate()));
