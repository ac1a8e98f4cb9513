import "material-icons/iconfont/filled.css";
import icons from "material-icons/iconfont/material-icons.woff2" with { type: "bytes" };
import { createVuestic } from "vuestic-ui";
import "vuestic-ui/css";
import { pagesWith } from "./mountvue.js";
import { ACTIONS, addFont } from "./shared.js";

addFont("Material Icons", icons);
const page = pagesWith((app) => app.use(createVuestic()));

export const select = page(
  `<VaSelect v-model="city" label="City" :options="CITIES" searchable @update:model-value="save" />`, { city: "" },
);

export const multiple = page(
  `<VaSelect v-model="fruits" label="Fruits" :options="FRUITS" multiple @update:model-value="save" />`, { fruits: [] },
);

export const date = page(
  `<VaDateInput v-model="day" label="Pickup date" @update:model-value="saveDate" />`, { day: new Date(2024, 3, 16) },
);

export const toggle = page(
  `<VaSwitch v-model="on" label="Text reminders" @update:model-value="saveFlag" />`, { on: true },
);

export const slider = page(
  `<VaSlider v-model="sweet" label="Sweetness" :step="5" track-label-visible @update:model-value="save" />`,
  { sweet: 30 },
);

export const modal = page(`
  <VaButton @click="open = true">Show invoice</VaButton>
  <VaModal v-model="open" hide-default-actions>
    <h3 class="va-h3">Invoice</h3>
    <p>Goods: $58.00</p><p>Delivery: $6.25</p><p>Amount due: $64.25</p>
    <template #footer><VaButton @click="open = false">Close</VaButton></template>
  </VaModal>`, { open: false });

export const menu = page(`
  <VaMenu :options="options" @selected="save">
    <template #anchor><VaButton>Actions</VaButton></template>
  </VaMenu>`, { options: ACTIONS.filter((name) => name !== "Archive") });

export const list = page(`
  <VaVirtualScroller v-slot="{ item }" :items="BATCHES" :wrapper-size="400" track-by="name">
    <VaListItem style="padding: 6px 0">
      <VaListItemSection>
        <VaListItemLabel>{{ item.name }}</VaListItemLabel>
        <VaListItemLabel caption>{{ item.fruit }}</VaListItemLabel>
      </VaListItemSection>
      <VaListItemSection icon><VaButton size="small" @click="save(item.name)">Ship</VaButton></VaListItemSection>
    </VaListItem>
  </VaVirtualScroller>`);
