import {
  ActionSheet, ActionSheetItem, AdaptivityProvider, Alert, AppRoot, Button, Calendar, ChipsSelect, ConfigProvider,
  CustomSelect, DateInput, FormItem, SimpleCell, Slider, Switch,
} from "@vkontakte/vkui";
import "@vkontakte/vkui/dist/vkui.css";
import { useRef, useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, CITIES, FRUITS, save, saveDate, saveFlag, say } from "./shared.js";

const Theme = ({ children }) => (
  <ConfigProvider locale="en" colorScheme="light">
    <AdaptivityProvider><AppRoot mode="embedded">{children}</AppRoot></AdaptivityProvider>
  </ConfigProvider>
);
const options = (labels) => labels.map((label) => ({ label, value: label }));
// The library's own labels are in Russian.
const CALENDAR = {
  prevMonthLabel: "Previous month", nextMonthLabel: "Next month",
  changeMonthLabel: "Change month", changeYearLabel: "Change year",
};

export const select = page(() => (
  <FormItem top="City" htmlFor="city">
    <CustomSelect id="city" placeholder="Select a city" options={options(CITIES)} onChange={(_, city) => save(city)} />
  </FormItem>
), Theme);

export const chips = page(() => {
  const [chosen, setChosen] = useState([]);
  return (
    <FormItem top="Fruits" htmlFor="fruits">
      <ChipsSelect
        id="fruits" placeholder="Select fruits" emptyText="Nothing found" options={options(FRUITS)} value={chosen}
        onChange={(next) => (setChosen(next), save(next.map(({ label }) => label)))}
      />
    </FormItem>
  );
}, Theme);

export const date = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  return (
    <FormItem top="Pickup date" htmlFor="day">
      <DateInput
        id="day" accessible {...CALENDAR} changeDayLabel="Change day" showCalendarLabel="Show calendar"
        clearFieldLabel="Clear" calendarLabel="Calendar" value={day} onChange={(next) => (setDay(next), saveDate(next))}
      />
    </FormItem>
  );
}, Theme);

export const calendar = page(() => {
  const [day, setDay] = useState(new Date(2024, 3, 16));
  return (
    <FormItem top="Pickup date">
      <Calendar
        {...CALENDAR} maxDateTime={new Date(2024, 7, 20)} value={day}
        onChange={(next) => (setDay(next), saveDate(next))}
      />
    </FormItem>
  );
}, Theme);

export const toggle = page(() => (
  <SimpleCell Component="label" after={<Switch onChange={({ target }) => saveFlag(target.checked)} />}>
    Text reminders
  </SimpleCell>
), Theme);

export const slider = page(() => (
  <FormItem top={<span id="servings">Servings</span>}>
    <Slider aria-labelledby="servings" min={1} max={12} step={1} defaultValue={4} withTooltip onChange={save} />
  </FormItem>
), Theme);

export const alert = page(() => {
  const [open, setOpen] = useState(false);
  const actions = [
    { title: "Cancel", mode: "cancel", action: () => say("Kept: Brioche") },
    { title: "Delete", mode: "destructive", action: () => say("Deleted: Brioche") },
  ];
  return (
    <>
      <Button onClick={() => setOpen(true)}>Delete recipe</Button>
      {open && (
        <Alert
          title="Delete Brioche?" description="This cannot be undone." dismissLabel="Close" actions={actions}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}, Theme);

export const sheet = page(() => {
  const [open, setOpen] = useState(false);
  const button = useRef(null);
  return (
    <>
      <Button getRootRef={button} onClick={() => setOpen(true)}>Actions</Button>
      {open && (
        <ActionSheet toggleRef={button} onClose={() => setOpen(false)}>
          {ACTIONS.map((name) => (
            <ActionSheetItem key={name} disabled={name === "Archive"} onClick={() => save(name)}>
              {name}
            </ActionSheetItem>
          ))}
        </ActionSheet>
      )}
    </>
  );
}, Theme);
