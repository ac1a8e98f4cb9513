import { TabulatorFull } from "tabulator-tables";
import "tabulator-tables/dist/css/tabulator.css";
import { ITEMS, page, say } from "./kit.js";

export function grid() {
  page('<div id="it"></div>');
  const order = { title: "Action", formatter: () => "<button>Order</button>", cellClick: (_, cell) => say(`Ordered number ${cell.getData().id}.`) };
  new TabulatorFull("#it", { height: 600, data: ITEMS, layout: "fitColumns", columns: [{ title: "Name", field: "name" }, { title: "Price", field: "price" }, order] });
}
