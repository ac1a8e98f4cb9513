import { Button, Dropdown, Form, LocaleProvider, Modal, Table } from "@douyinfe/semi-ui";
import english from "@douyinfe/semi-ui/lib/es/locale/source/en_US";
import { useState } from "react";
import { page } from "../mount.js";
import { ACTIONS, BATCHES, CITIES, FRUITS, money, save, saveDate, saveFlag, say } from "./shared.js";

const English = ({ children }) => <LocaleProvider locale={english}>{children}</LocaleProvider>;
const form = (field) => page(() => <Form>{field}</Form>, English);
const options = (names) => names.map((name) => ({ value: name, label: name }));
const wide = { width: 320 };
const APRIL = new Date(2024, 3, 16);

export const select = form(
  <Form.Select field="fruit" label="Fruit" placeholder="Choose" style={wide}
    optionList={options(FRUITS)} onChange={save} />,
);
export const search = form(
  <Form.Select filter field="city" label="City" placeholder="Search" style={wide}
    optionList={options(CITIES)} onChange={save} />,
);
export const multiple = page(() => (
  <Form onSubmit={({ fruits = [] }) => say(`Ordered: ${fruits.join(", ")}`)}>
    <Form.Select multiple field="fruits" label="Fruits" placeholder="Choose" style={wide}
      optionList={options(FRUITS)} />
    <Button htmlType="submit">Place order</Button>
  </Form>
), English);
export const date = form(<Form.DatePicker field="day" label="Pickup date" initValue={APRIL} onChange={saveDate} />);
export const dateInWords = form(
  <Form.DatePicker field="day" label="Delivery date" format="MMM d, yyyy"
    defaultPickerValue={APRIL} onChange={saveDate} />,
);
export const toggle = form(<Form.Switch field="texts" label="Text reminders" onChange={saveFlag} />);
export const slider = form(
  <Form.Slider field="water" label="Hydration" min={50} max={90} initValue={65} onChange={save} />,
);

export const confirm = page(() => {
  const [open, setOpen] = useState(false);
  const answer = (report) => () => {
    setOpen(false);
    say(report);
  };
  return (
    <>
      <Button type="danger" onClick={() => setOpen(true)}>Delete recipe</Button>
      <Modal title="Delete Brioche?" visible={open} onOk={answer("Deleted: Brioche")}
        onCancel={answer("Kept: Brioche")}>
        This cannot be undone.
      </Modal>
    </>
  );
}, English);

export const menu = page(() => (
  <Dropdown
    trigger="click" position="bottomLeft" clickToHide
    menu={ACTIONS.map((name) => ({ node: "item", name, disabled: name === "Archive", onClick: () => save(name) }))}
  >
    <Button>Actions</Button>
  </Dropdown>
), English);

const columns = [
  { title: "Name", dataIndex: "name", width: 150 },
  { title: "Fruit", dataIndex: "fruit", width: 120 },
  { title: "Jars", dataIndex: "jars", width: 100 },
  { title: "Cost", dataIndex: "cost", width: 120, render: money },
];
export const table = page(() => (
  <Table
    virtualized pagination={false} rowKey="name" columns={columns} dataSource={BATCHES}
    scroll={{ y: 400, x: 490 }} style={{ width: 510 }}
  />
), English);
