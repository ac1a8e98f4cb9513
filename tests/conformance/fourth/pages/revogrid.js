import { defineCustomElements } from "@revolist/revogrid/loader";
import { BATCHES, money, root } from "../shared.js";

export function grid() {
  defineCustomElements();
  root.innerHTML = `<revo-grid theme="compact" readonly style="height: 420px"></revo-grid>`;
  Object.assign(root.firstChild, {
    columns: [
      { prop: "name", name: "Batch", size: 140 },
      { prop: "fruit", name: "Fruit", size: 120 },
      { prop: "jars", name: "Jars", size: 110 },
      { prop: "cost", name: "Cost", size: 120 },
    ],
    source: BATCHES.map((batch) => ({ ...batch, cost: money(batch.cost) })),
  });
}
