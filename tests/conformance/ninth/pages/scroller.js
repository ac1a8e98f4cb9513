import { createApp, h } from "vue";
import { RecycleScroller } from "vue-virtual-scroller";
import "vue-virtual-scroller/dist/vue-virtual-scroller.css";
import { BATCHES, money, root, save } from "./shared.js";

const ROW = "display: flex; align-items: center; justify-content: space-between; height: 44px; padding: 0 12px";
const row = ({ item }) => h("div", { style: ROW }, [
  h("span", item.name), h("span", item.fruit), h("span", money(item.cost)),
  h("button", { onClick: () => save(item.name) }, "Ship"),
]);

export function list() {
  const props = { items: BATCHES, itemSize: 44, keyField: "name", style: "height: 420px; border: 1px solid #888" };
  createApp({ render: () => [h("h2", "Batches"), h(RecycleScroller, props, { default: row })] }).mount(root);
}
