import {
  ActionSheet, Button, Calendar, ConfigProvider, DatePicker, Dialog, Form, Picker, Selector, Slider, Stepper, Switch,
} from "antd-mobile";
import enUS from "antd-mobile/es/locales/en-US";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, FRUITS, SIZES, iso, save, saveDate, saveFlag, say } from "./shared.js";

const English = ({ children }) => <ConfigProvider locale={enUS}>{children}</ConfigProvider>;
const Field = (props) => <Form><Form.Item name="entry" {...props} /></Form>;
const opens = { trigger: "onConfirm", onClick: (_, ref) => ref.current?.open() };

export const picker = page(() => (
  <Field label="Fruit" {...opens}>
    <Picker columns={[FRUITS]} onConfirm={save}>{([item]) => item?.label ?? "Select a fruit"}</Picker>
  </Field>
), English);

export const date = page(() => (
  <Field label="Pickup date" initialValue={new Date(2024, 3, 16)} {...opens}>
    <DatePicker min={new Date(2023, 0, 1)} max={new Date(2026, 11, 31)} onConfirm={saveDate}>
      {(day) => (day ? iso(day) : "Select a date")}
    </DatePicker>
  </Field>
), English);

export const calendar = page(() => (
  <Field label="Pickup date" initialValue={new Date(2024, 3, 16)}>
    <Calendar selectionMode="single" min={new Date(2024, 0, 1)} max={new Date(2024, 7, 20)} onChange={saveDate} />
  </Field>
), English);

export const toggle = page(() => (
  <Field label="Text reminders" layout="horizontal" childElementPosition="right" valuePropName="checked">
    <Switch onChange={saveFlag} />
  </Field>
), English);

export const selector = page(() => (
  <Field label="Loaf size">
    <Selector columns={3} options={SIZES.map((label) => ({ label, value: label }))} onChange={save} />
  </Field>
), English);

export const slider = page(() => (
  <Field label="Sweetness" initialValue={30}><Slider ticks step={10} onChange={save} /></Field>
), English);

export const stepper = page(() => (
  <Field label="Servings" initialValue={4}><Stepper min={1} max={12} onChange={save} /></Field>
), English);

export const confirm = page(() => {
  const ask = async () => {
    const agreed = await Dialog.confirm({ content: "Delete Brioche?", confirmText: "Delete", cancelText: "Cancel" });
    say(agreed ? "Deleted: Brioche" : "Kept: Brioche");
  };
  return <Button color="danger" onClick={ask}>Delete recipe</Button>;
}, English);

export const sheet = page(() => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Actions</Button>
      <ActionSheet
        visible={open} cancelText="Cancel" closeOnAction onClose={() => setOpen(false)}
        onAction={({ key }) => save(key)}
        actions={ACTIONS.map((key) => ({ key, text: key, disabled: key === "Archive" }))}
      />
    </>
  );
}, English);
