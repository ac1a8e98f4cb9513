import Grid from "tui-grid";
import "tui-grid/dist/tui-grid.css";
import { BATCHES, money, root, save } from "./shared.js";

export function grid() {
  const table = new Grid({
    el: root, data: BATCHES, bodyHeight: 380, scrollX: false, usageStatistics: false,
    columnOptions: { frozenCount: 1 },
    columns: [
      { header: "Name", name: "name" },
      { header: "Fruit", name: "fruit", editor: "text" },
      { header: "Jars", name: "jars", align: "right" },
      { header: "Cost", name: "cost", align: "right", formatter: ({ value }) => money(value) },
    ],
  });
  table.on("afterChange", ({ changes }) => save(changes[0].value));
}
