import { Grid, Willow } from "@svar-ui/react-grid";
import "@svar-ui/react-grid/all.css";
import "./svar-font.css";
import { page } from "../mount.js";
import { BATCHES, money, save } from "../shared.js";

const data = BATCHES.map((batch, index) => ({ id: index + 1, ...batch }));
const columns = [
  { id: "name", header: "Name", flexgrow: 1 },
  { id: "fruit", header: "Fruit", width: 120, editor: "text" },
  { id: "jars", header: "Jars", width: 90 },
  { id: "cost", header: "Cost", width: 120, sort: true, template: money },
];
const init = (api) => api.on("update-cell", ({ value }) => save(value));

export const grid = page(() => (
  <Willow fonts={false}>
    <div style={{ height: 400 }}><Grid data={data} columns={columns} init={init} /></div>
  </Willow>
));
