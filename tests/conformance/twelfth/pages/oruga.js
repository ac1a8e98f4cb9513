import { mdiChevronDown, mdiChevronLeft, mdiChevronRight, mdiChevronUp, mdiClose, mdiMenuDown } from "@mdi/js";
import { createOruga, OrugaComponentPlugins } from "@oruga-ui/oruga-next";
import "@oruga-ui/theme-oruga/style.css";
import { h } from "vue/dist/vue.esm-bundler.js";
import { pagesOf } from "./vuepage.js";

// The build drops fonts, so the icons are drawn as SVG.
const PATHS = {
  "chevron-left": mdiChevronLeft, "chevron-right": mdiChevronRight, "chevron-down": mdiChevronDown,
  "chevron-up": mdiChevronUp, close: mdiClose, "menu-down": mdiMenuDown,
};
const SvgIcon = ({ icon }) => h("svg", { viewBox: "0 0 24 24", width: 20, height: 20, fill: "currentColor" },
  h("path", { d: PATHS[icon[1].replace("mdi-", "")] }));
SvgIcon.props = ["icon", "size"];

const page = pagesOf((app) => {
  const oruga = createOruga();
  OrugaComponentPlugins.forEach((plugin) => oruga.use(plugin));
  app.component("svg-icon", SvgIcon).use(oruga, { iconComponent: "svg-icon" });
});
const field = (label, control) => `<o-field label="${label}">${control}</o-field>`;

export const autocomplete = page(field("City", `<o-autocomplete v-model="value" :options="CITIES" open-on-focus
  placeholder="Search cities" expanded @update:model-value="$event && save($event)">
  <template #empty>No results found</template></o-autocomplete>`), { value: undefined });
export const tags = page(field("Fruits", `<o-taginput v-model="value" :options="FRUITS" placeholder="Add a fruit"
  open-on-focus expanded @update:model-value="save" />`), { value: [] });
export const date = page(field("Pickup date", `<o-datepicker v-model="value" placeholder="Click to select..."
  @update:model-value="saveDate" />`), { value: new Date(2024, 3, 16) });
export const calendar = page(
  field("Pickup date", `<o-datepicker v-model="value" inline :min-date="min" :max-date="max"
    @update:model-value="saveDate" />`),
  { value: new Date(2024, 3, 16), min: new Date(2024, 0, 1), max: new Date(2024, 7, 20) },
);
export const toggle = page(
  `<o-field><o-switch v-model="value" label="Text reminders" @update:model-value="saveFlag" /></o-field>`,
  { value: false },
);
export const slider = page(field("Oven temperature", `<o-slider v-model="value" :min="150" :max="250" :step="5"
  @update:model-value="save" />`), { value: 200 });
export const modal = page(`<o-button label="Show invoice" variant="primary" @click="open = true" />
  <o-modal v-model:active="open" :width="400"><div style="padding: 24px; background: white"><h2>Invoice</h2>
    <p>Goods: $58.00</p><p>Delivery: $6.25</p><p>Amount due: $64.25</p>
    <o-button label="Done" @click="open = false" /></div></o-modal>`, { open: false });
export const menu = page(`<o-dropdown>
  <template #trigger><o-button label="Actions" variant="primary" icon-right="chevron-down" /></template>
  <o-dropdown-item v-for="action in ACTIONS" :value="action" :label="action" :disabled="action === 'Archive'"
    @click="save(action)" /></o-dropdown>`);
