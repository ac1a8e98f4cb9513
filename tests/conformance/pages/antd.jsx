import { Button, DatePicker, Dropdown, Form, Popconfirm, Select, Slider, Switch, Table } from "antd";
import dayjs from "dayjs";
import { DUE, FRUITS, ITEMS, LAST_DAY, iso, reactForm, render, say } from "./kit.js";

const item = (label, field) => <Form component="div"><Form.Item label={label} htmlFor="it">{field}</Form.Item></Form>;

export const select = () => reactForm("Apple", (value, set) => item("Fruit", <Select id="it" value={value} onChange={set} options={FRUITS.map((each) => ({ value: each }))} />));

export const date = () => reactForm(dayjs(DUE), (value, set) => item("Due", <DatePicker id="it" value={value} onChange={set} maxDate={dayjs(LAST_DAY)} />), (it) => iso(it?.toDate()));

export const toggle = () => reactForm(false, (value, set) => item("Gift wrap", <Switch id="it" checked={value} onChange={set} />));

export const slider = () => reactForm(30, (value, set) => item("Volume", <Slider step={5} value={value} onChange={set} />));

export const question = () => render(<Popconfirm title="Delete the recipe?" onConfirm={() => say("Gone.")} onCancel={() => say("Kept.")}><Button>Bin it</Button></Popconfirm>);

const items = [{ key: "Rename", label: "Rename" }, { key: "Archive", label: "Archive", disabled: true }];
export const menu = () => render(<Dropdown trigger={["click"]} menu={{ items, onClick: ({ key }) => say(`Chose ${key}.`) }}><Button>Actions</Button></Dropdown>);

const columns = [
  { dataIndex: "name", title: "Name", width: 160 },
  { dataIndex: "price", title: "Price", width: 120 },
  { title: "Action", width: 120, render: (_, row) => <button onClick={() => say(`Ordered number ${row.id}.`)}>Order</button> },
];
export const grid = () => render(<Table virtual size="small" rowKey="id" dataSource={ITEMS.slice(320, 420)} columns={columns} pagination={false} scroll={{ x: 400, y: 500 }} />);
