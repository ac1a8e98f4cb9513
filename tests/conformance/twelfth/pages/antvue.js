import Antd from "ant-design-vue";
import "ant-design-vue/dist/reset.css";
import { CITIES, FRUITS } from "../shared.js";
import { pagesOf } from "./vuepage.js";

const page = pagesOf((app) => app.use(Antd));
const options = (values) => values.map((value) => ({ value, label: value }));
const field = (label, control, after = "") => `<a-form name="order" layout="vertical" :model="$data">
  <a-form-item label="${label}" name="value">${control}</a-form-item>${after}</a-form>`;

export const select = page(
  field("City", `<a-select v-model:value="value" :options="options" placeholder="Select a city" @change="save" />`),
  { value: undefined, options: options(CITIES) },
);
export const multiple = page(
  field("Fruits", `<a-select v-model:value="value" mode="multiple" :options="options" placeholder="Please select" />`,
    `<a-button type="primary" @click="say('Ordered: ' + value.join(', '))">Place order</a-button>`),
  { value: [], options: options(FRUITS) },
);
export const date = page(
  field("Pickup date", `<a-date-picker v-model:value="value" value-format="YYYY-MM-DD" format="DD/MM/YYYY"
    @change="save" />`),
  { value: "2024-04-16" },
);
export const toggle = page(
  field("Text reminders", `<a-switch v-model:checked="value" @change="saveFlag" />`), { value: true },
);
export const slider = page(
  field("Hydration", `<a-slider v-model:value="value" :min="50" :max="90" @change="save" />`), { value: 62 },
);
export const radios = page(
  field("Loaf size", `<a-radio-group v-model:value="value" @change="save(value)">
    <a-radio-button v-for="size in SIZES" :value="size">{{ size }}</a-radio-button></a-radio-group>`),
  { value: "Small" },
);
export const confirm = page(`<a-popconfirm title="Are you sure you want to delete Brioche?" ok-text="Yes"
  cancel-text="No" @confirm="say('Deleted: Brioche')" @cancel="say('Kept: Brioche')">
  <a-button danger>Delete recipe</a-button></a-popconfirm>`);
export const modal = page(
  `<a-button type="primary" @click="open = true">New recipe</a-button>
  <a-modal v-model:open="open" title="Add a recipe" ok-text="Save" @ok="save([title, fruit]); open = false">
    <a-form name="recipe" layout="vertical" :model="$data">
      <a-form-item label="Title" name="title"><a-input v-model:value="title" /></a-form-item>
      <a-form-item label="Fruit" name="fruit"><a-select v-model:value="fruit" :options="options" /></a-form-item>
    </a-form></a-modal>`,
  { open: false, title: "", fruit: undefined, options: options(FRUITS) },
);
export const submenu = page(`<a-dropdown><a-button>Actions</a-button><template #overlay>
  <a-menu @click="save($event.key)"><a-menu-item key="Print">Print</a-menu-item>
    <a-sub-menu key="move" title="Move to">
      <a-menu-item key="Breads">Breads</a-menu-item><a-menu-item key="Pastries">Pastries</a-menu-item>
      <a-menu-item key="Drinks" disabled>Drinks</a-menu-item>
    </a-sub-menu></a-menu></template></a-dropdown>`);
