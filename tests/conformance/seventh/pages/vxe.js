import { createApp, h } from "vue";
import { VxeColumn, VxeTable, VxeUI } from "vxe-table";
import english from "vxe-table/es/locale/lang/en-US";
import "vxe-table/lib/style.css";
import { BATCHES, money, root, save } from "../shared.js";

VxeUI.setI18n("en-US", english);
VxeUI.setLanguage("en-US");

const formatter = ({ cellValue }) => money(cellValue);
const ship = ({ row }) => [h("button", { onClick: () => save(row.name) }, "Ship")];

export function table() {
  const options = {
    data: BATCHES, height: 400, border: true, showOverflow: "title", virtualYConfig: { enabled: true, gt: 0 },
    sortConfig: { trigger: "cell", orders: ["desc", "asc", null] },
  };
  const columns = () => [
    h(VxeColumn, { field: "name", title: "Name", width: 130 }),
    h(VxeColumn, { field: "fruit", title: "Fruit" }),
    h(VxeColumn, { field: "jars", title: "Jars" }),
    h(VxeColumn, { field: "cost", title: "Cost", sortable: true, sortBy: "cost", formatter }),
    h(VxeColumn, { title: "Action" }, { default: ship }),
  ];
  createApp({ render: () => h(VxeTable, options, columns) }).mount(root);
}
