import DataTable from "datatables.net-dt";
import "datatables.net-dt/css/dataTables.dataTables.css";
import "datatables.net-scroller-dt";
import "datatables.net-scroller-dt/css/scroller.dataTables.css";
import { BATCHES, root } from "./shared.js";

export function scroller() {
  root.innerHTML = `<table id="batches" class="display nowrap" style="width: 100%"></table>`;
  new DataTable("#batches", {
    data: BATCHES, scrollY: 360, scroller: true,
    columns: [
      { title: "Name", data: "name" },
      { title: "Fruit", data: "fruit" },
      { title: "Jars", data: "jars" },
      { title: "Cost", data: "cost", render: DataTable.render.number(",", ".", 2, "$") },
    ],
  });
}
