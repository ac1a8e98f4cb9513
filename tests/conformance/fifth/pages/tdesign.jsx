import "tdesign-react/es/style/index.css";
import { useState } from "react";
import {
  Button, ConfigProvider, DatePicker, Dialog, Dropdown, Form, Input, Popconfirm, Select, Slider, Switch, Table,
} from "tdesign-react";
import english from "tdesign-react/es/locale/en_US";
import { page } from "../mount.js";
import { ACTIONS, BATCHES, CITIES, FRUITS, money, save, saveFlag, say } from "./shared.js";

const English = ({ children }) => <ConfigProvider globalConfig={english}>{children}</ConfigProvider>;
const options = (names) => names.map((value) => ({ label: value, value }));
const Field = ({ label, first, children }) => (
  <Form labelWidth={130}><Form.FormItem label={label} name="entry" initialData={first}>{children}</Form.FormItem></Form>
);

export const select = page(() => (
  <Field label="City"><Select filterable options={options(CITIES)} onChange={(city) => save(city)} /></Field>
), English);

export const date = page(() => (
  <Field label="Pickup date" first="2024-04-16"><DatePicker onChange={(day) => save(day)} /></Field>
), English);

export const toggle = page(() => (
  <Field label="Text reminders" first={false}><Switch onChange={(on) => saveFlag(on)} /></Field>
), English);

export const slider = page(() => (
  <Field label="Sweetness" first={30}><Slider step={10} onChange={(value) => save(value)} /></Field>
), English);

export const dialog = page(() => {
  const [open, setOpen] = useState(false);
  const [form] = Form.useForm();
  const confirm = () => {
    save([form.getFieldValue("title"), form.getFieldValue("fruit")]);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>New recipe</Button>
      <Dialog header="New recipe" visible={open} confirmBtn="Save" onConfirm={confirm} onClose={() => setOpen(false)}>
        <Form form={form}>
          <Form.FormItem label="Title" name="title"><Input /></Form.FormItem>
          <Form.FormItem label="Fruit" name="fruit"><Select options={options(FRUITS)} /></Form.FormItem>
        </Form>
      </Dialog>
    </>
  );
}, English);

export const menu = page(() => (
  <Dropdown
    trigger="click" minColumnWidth={100} onClick={({ value }) => save(value)}
    options={ACTIONS.map((value) => ({ content: value, value, disabled: value === "Archive" }))}
  >
    <Button variant="outline">Actions</Button>
  </Dropdown>
), English);

const COLUMNS = [
  { colKey: "name", title: "Name" },
  { colKey: "jars", title: "Jars" },
  { colKey: "cost", title: "Cost", cell: ({ row }) => money(row.cost) },
  {
    colKey: "action", title: "Action",
    cell: ({ row }) => <Button size="small" variant="text" theme="primary" onClick={() => save(row.name)}>Ship</Button>,
  },
];

export const table = page(() => (
  <Table rowKey="name" data={BATCHES} columns={COLUMNS} height={400} scroll={{ type: "virtual", rowHeight: 48 }} />
), English);

export const multiple = page(() => (
  <Field label="Fruits" first={[]}>
    <Select multiple options={options(FRUITS)} onChange={(fruits) => save(fruits)} />
  </Field>
), English);

export const popconfirm = page(() => (
  <Popconfirm
    theme="danger" content="Delete Brioche for good?" confirmBtn="Delete" placement="bottom-left"
    onConfirm={() => say("Deleted: Brioche")} onCancel={() => say("Kept: Brioche")}
  >
    <Button theme="danger">Delete recipe</Button>
  </Popconfirm>
), English);
