import "element-plus/dist/index.css";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import ElementPlus, { ElMessageBox } from "element-plus";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const page = (template, state = () => ({})) => () => { createApp({ template, setup: () => ({ say, COUNTRIES, ...state() }) }).use(ElementPlus).mount("#root"); };
const form = (label, first, field, words, more = {}) => page(
  `<el-form label-width="130px"><el-form-item label="${label}">${field}</el-form-item><el-form-item><el-button type="primary" @click="save">Save</el-button></el-form-item></el-form>`,
  () => { const s = reactive({ v: first }); return { s, save: () => say(words(s.v)), ...more }; });
export const select = form("Country", "", `<el-select v-model="s.v" placeholder="Select"><el-option v-for="c in COUNTRIES" :key="c" :label="c" :value="c" :disabled="c === 'Chile'" /></el-select>`, (v) => `Saved ${v || "nothing"}`);
export const longselect = form("Shelf", undefined, `<el-select-v2 v-model="s.v" filterable :options="options" placeholder="Select" />`, (v) => `Saved shelf ${v ?? "none"}`,
  { options: Array.from({ length: 500 }, (_, i) => ({ value: i + 1, label: `Shelf ${i + 1}` })) });
export const date = form("Best before", "2025-03-10", `<el-date-picker v-model="s.v" type="date" placeholder="Pick a day" value-format="YYYY-MM-DD" />`, (v) => `Keeps until ${v}`);
export const toggle = form("Notifications", true, `<el-switch v-model="s.v" />`, (v) => `Alerts are ${v ? "on" : "off"}`);
export const radio = form("Delivery", "Standard", `<el-radio-group v-model="s.v"><el-radio-button v-for="o in ['Standard', 'Express', 'Pickup']" :key="o" :label="o" :value="o" /></el-radio-group>`, (v) => `Saved ${v}`);
export const slider = form("Servings", 4, `<el-slider v-model="s.v" :min="1" :max="12" show-stops />`, (v) => `Cooking for ${v}`);
export const confirm = page(
  `<el-table :data="s.rows"><el-table-column prop="name" label="Dish" /><el-table-column prop="price" label="Price" />
   <el-table-column label="Actions"><template #default="{ row }"><el-button size="small" type="danger" @click="remove(row)">Delete</el-button></template></el-table-column></el-table>`,
  () => {
    const s = reactive({ rows: [{ name: "Risotto", price: "$14.00" }, { name: "Goulash", price: "$12.50" }, { name: "Paella", price: "$18.00" }] });
    const remove = (row) => ElMessageBox.confirm("This dish will be removed for good. Continue?", "Warning", { confirmButtonText: "OK", cancelButtonText: "Cancel", type: "warning" })
      .then(() => { s.rows = s.rows.filter((r) => r.name !== row.name); say(`${s.rows.length} dishes left`); }, () => say("Nothing was removed"));
    return { s, remove };
  });
export const dropdown = page(
  `<el-dropdown @command="(c) => say('Exported as ' + c)"><el-button type="primary">Export</el-button>
   <template #dropdown><el-dropdown-menu><el-dropdown-item v-for="f in ['PDF', 'Spreadsheet', 'Plain text']" :key="f" :command="f">{{ f }}</el-dropdown-item></el-dropdown-menu></template></el-dropdown>`);
export const table = page(
  `<el-table :data="rows" height="260"><el-table-column prop="name" label="Ingredient" /><el-table-column prop="stock" label="In stock" /><el-table-column prop="order" label="On order" /></el-table>`,
  () => ({ rows: ["Almonds", "Barley", "Cocoa", "Dates", "Eggs", "Flour", "Ginger", "Honey", "Lentils", "Millet", "Nutmeg", "Oats", "Pepper", "Rice", "Saffron", "Thyme"].map((name, i) => ({ name, stock: 20 + i * 3, order: 100 + i })) }));
