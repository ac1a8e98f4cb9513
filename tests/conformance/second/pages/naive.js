import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { NButton, NForm, NFormItem, NSelect, NDatePicker, NSwitch, NPopconfirm, NDataTable } from "naive-ui";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const components = { NButton, NForm, NFormItem, NSelect, NDatePicker, NSwitch, NPopconfirm, NDataTable };
const page = (template, state = () => ({})) => () => { createApp({ components, template, setup: () => ({ say, ...state() }) }).mount("#root"); };
const form = (label, first, field, words) => page(`<n-form><n-form-item label="${label}">${field}</n-form-item><n-button type="primary" @click="save">Save</n-button></n-form>`,
  () => { const s = reactive({ v: first }); return { s, save: () => say(words(s.v)), options: COUNTRIES.map((c) => ({ label: c, value: c })) }; });
export const select = form("Supplier country", null, `<n-select v-model:value="s.v" :options="options" />`, (v) => `Saved ${v ?? "nothing"}`);
export const date = form("Harvest date", "2025-03-10", `<n-date-picker v-model:formatted-value="s.v" value-format="yyyy-MM-dd" type="date" />`, (v) => `Harvested on ${v}`);
export const toggle = form("Open on Sundays", false, `<n-switch v-model:value="s.v" />`, (v) => `Saved as ${v ? "open" : "closed"}`);
export const popconfirm = page(`<div style="padding: 60px 120px 0"><n-popconfirm @positive-click="say('Timer was reset')" @negative-click="say('Timer still running')"><template #trigger><n-button>Reset timer</n-button></template>The elapsed time will be lost.</n-popconfirm></div>`);
export const table = page(`<n-data-table :columns="columns" :data="data" :max-height="260" virtual-scroll />`, () => ({
  columns: [{ title: "Batch", key: "name" }, { title: "Loaves", key: "loaves" }, { title: "Rolls", key: "rolls" }],
  data: Array.from({ length: 300 }, (_, i) => ({ key: i, name: `B${1001 + i}`, loaves: 10 + (i % 37), rolls: 200 + i })) }));
