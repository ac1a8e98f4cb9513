import {
  AutoComplete, Button, ConfigProvider, DatePicker, Dropdown, Form, List, Menu, Popconfirm, Select, Slider, Switch,
  Table,
} from "@arco-design/web-react";
import "@arco-design/web-react/dist/css/arco.min.css";
import enUS from "@arco-design/web-react/es/locale/en-US";
import { page } from "../mount.js";
import { BATCHES, CITIES, FRUITS, money, save, saveDate, saveFlag, say } from "../shared.js";

const English = ({ children }) => <ConfigProvider locale={enUS}>{children}</ConfigProvider>;

const field = (label, control, item) =>
  page(() => (
    <Form layout="vertical">
      <Form.Item label={label} field="entry" {...item}>{control}</Form.Item>
    </Form>
  ), English);

export const select = field("City", <Select showSearch placeholder="Select a city" options={CITIES} onChange={save} />);
export const autocomplete = field("City", <AutoComplete placeholder="Type a city" data={CITIES} onChange={save} />);

export const multiple = page(() => (
  <Form layout="vertical" onSubmit={({ fruits }) => say(`Ordered: ${fruits.join(", ")}`)}>
    <Form.Item label="Fruits" field="fruits" initialValue={[]}>
      <Select mode="multiple" placeholder="Select fruits" options={FRUITS} />
    </Form.Item>
    <Form.Item><Button type="primary" htmlType="submit">Place order</Button></Form.Item>
  </Form>
), English);

export const date = field("Pickup date", <DatePicker onChange={(_, day) => saveDate(day?.toDate())} />, {
  initialValue: "2024-04-16",
});

export const british = field(
  "Pickup date",
  <DatePicker format="DD/MM/YYYY" placeholder="DD/MM/YYYY" onChange={(_, day) => saveDate(day?.toDate())} />,
);

export const range = field(
  "Holiday",
  <DatePicker.RangePicker
    placeholder={["Start date", "End date"]} defaultPickerValue={["2024-04-01", "2024-05-01"]}
    onChange={(days) => save(days?.join(" to "))}
  />,
);

export const toggle = field("Text reminders", <Switch onChange={saveFlag} />, {
  triggerPropName: "checked", initialValue: true,
});

export const slider = field("Hydration", <Slider min={50} max={90} step={5} onChange={save} />, { initialValue: 60 });

export const confirm = page(() => (
  <Popconfirm
    focusLock position="bl" title="Confirm" content="Are you sure you want to delete Brioche?"
    onOk={() => say("Deleted: Brioche")} onCancel={() => say("Kept: Brioche")}
  >
    <Button status="danger">Delete recipe</Button>
  </Popconfirm>
), English);

const actions = (
  <Menu onClickMenuItem={(key) => save(key)}>
    <Menu.Item key="Print">Print</Menu.Item>
    <Menu.SubMenu key="move" title="Move to">
      {["Breads", "Cakes", "Pastries"].map((name) => <Menu.Item key={name}>{name}</Menu.Item>)}
    </Menu.SubMenu>
  </Menu>
);

export const submenu = page(() => (
  <Dropdown trigger="click" droplist={actions} position="bl"><Button>Actions</Button></Dropdown>
), English);

const COLUMNS = [
  { title: "Batch", dataIndex: "name" },
  { title: "Fruit", dataIndex: "fruit" },
  { title: "Jars", dataIndex: "jars" },
  { title: "Cost", dataIndex: "cost", render: money },
];

export const table = page(() => (
  <Table virtualized scroll={{ y: 400 }} border rowKey="name" columns={COLUMNS} data={BATCHES} pagination={false} />
), English);

const batchItem = ({ name, fruit }) => (
  <List.Item key={name} actions={[<Button key="ship" onClick={() => save(name)}>Ship</Button>]}>
    <List.Item.Meta title={name} description={fruit} />
  </List.Item>
);

export const list = page(() => (
  <List virtualListProps={{ height: 420 }} dataSource={BATCHES} render={batchItem} />
), English);
