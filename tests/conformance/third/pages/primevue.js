import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Column from "primevue/column";
import PrimeVue from "primevue/config";
import ConfirmationService from "primevue/confirmationservice";
import ConfirmPopup from "primevue/confirmpopup";
import DataTable from "primevue/datatable";
import DatePicker from "primevue/datepicker";
import MultiSelect from "primevue/multiselect";
import Select from "primevue/select";
import Slider from "primevue/slider";
import ToggleButton from "primevue/togglebutton";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import "./forms.css";
import { COUNTRIES, DELIVERY_DAY, HERBS, ORDERS, root, save, saveDate, saveFlag, say } from "./shared.js";

const components = { Button, Column, ConfirmPopup, DataTable, DatePicker, MultiSelect, Select, Slider, ToggleButton };

const page = (template, data, methods) => () =>
  createApp({ template, components, data: () => data, methods: { save, saveDate, saveFlag, ...methods } })
    .use(PrimeVue, { theme: { preset: Aura } })
    .use(ConfirmationService)
    .mount(root);

export const select = page(
  `<span id="country" class="label">Country</span>
  <Select v-model="value" :options="options" filter placeholder="Select a country" aria-labelledby="country"
    @update:modelValue="save" />`,
  { value: null, options: COUNTRIES },
);

export const multiselect = page(
  `<label for="herbs" class="label">Herbs</label>
  <MultiSelect v-model="value" inputId="herbs" :options="options" display="chip" placeholder="Select herbs"
    style="width: 320px" @update:modelValue="save" />
  <Button label="Place order" style="display: flex; margin-top: 16px" @click="order" />`,
  { value: [], options: HERBS },
  {
    order() {
      say(`Ordered: ${this.value.join(", ")}`);
    },
  },
);

export const date = page(
  `<label for="day" class="label">Delivery date</label>
  <DatePicker v-model="value" inputId="day" showIcon :manualInput="false" :maxDate="last"
    @update:modelValue="saveDate" />`,
  { value: DELIVERY_DAY, last: new Date(2024, 5, 20) },
);

export const toggleButton = page(
  `<div class="inline">
    <span id="wrap">Gift wrap</span>
    <ToggleButton v-model="value" onLabel="Yes" offLabel="No" aria-labelledby="wrap" @update:modelValue="saveFlag" />
  </div>`,
  { value: false },
);

export const slider = page(
  `<p id="oven">Oven temperature</p>
  <Slider v-model="value" :min="100" :max="250" :step="10" aria-labelledby="oven" @update:modelValue="save" />`,
  { value: 200 },
);

export const table = page(
  `<DataTable :value="orders" scrollable scrollHeight="400px" :virtualScrollerOptions="{ itemSize: 44 }">
    <Column field="name" header="Order" style="width: 28%; height: 44px" />
    <Column field="herb" header="Herb" style="width: 26%" />
    <Column field="quantity" header="Quantity" style="width: 23%" />
    <Column field="price" header="Price" style="width: 23%" />
  </DataTable>`,
  { orders: ORDERS },
);

export const confirm = page(`<ConfirmPopup /><Button label="Delete recipe" severity="danger" @click="ask" />`, {}, {
  ask(event) {
    this.$confirm.require({
      target: event.currentTarget,
      message: "Do you want to delete Pesto?",
      rejectProps: { severity: "secondary", outlined: true },
      accept: () => say("Deleted: Pesto"),
      reject: () => say("Kept: Pesto"),
    });
  },
});
