import "@vant/touch-emulator";
import {
  ActionSheet, Button, Calendar, Cell, Field, Locale, Picker, Popup, Slider, Switch, showConfirmDialog,
} from "vant";
import enUS from "vant/es/locale/lang/en-US.mjs";
import "vant/lib/index.css";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import { ACTIONS, FRUITS, iso, root, save, saveFlag, say } from "../shared.js";

Locale.use("en-US", enUS);

const page = (template, data, methods) => () => {
  const app = createApp({ template, data: () => data, methods: { save, saveFlag, ...methods } });
  for (const each of [ActionSheet, Button, Calendar, Cell, Field, Picker, Popup, Slider, Switch]) app.use(each);
  app.mount(root);
};

export const picker = page(
  `<van-field v-model="value" is-link readonly label="Fruit" placeholder="Select a fruit" @click="open = true" />
  <van-popup v-model:show="open" round position="bottom">
    <van-picker :columns="columns" @cancel="open = false" @confirm="pick" />
  </van-popup>`,
  { value: "", open: false, columns: FRUITS.map((name) => ({ text: name, value: name })) },
  {
    pick({ selectedValues }) {
      [this.value] = selectedValues;
      this.open = false;
      save(this.value);
    },
  },
);

export const calendar = page(
  `<van-field v-model="value" is-link readonly label="Pickup date" placeholder="Select a date" @click="open = true" />
  <van-calendar v-model:show="open" :min-date="first" :max-date="last" :default-date="first" @confirm="pick" />`,
  { value: "", open: false, first: new Date(2024, 3, 16), last: new Date(2024, 7, 20) },
  {
    pick(day) {
      this.value = iso(day);
      this.open = false;
      save(this.value);
    },
  },
);

export const toggle = page(
  `<van-cell center title="Text reminders">
    <template #right-icon><van-switch v-model="value" @change="saveFlag" /></template>
  </van-cell>`,
  { value: false },
);

export const slider = page(
  `<van-field name="sweetness" label="Sweetness">
    <template #input><van-slider v-model="value" :step="10" @change="save" /></template>
  </van-field>`,
  { value: 30 },
);

export const confirm = page(`<van-button type="danger" @click="ask">Delete recipe</van-button>`, {}, {
  ask: () =>
    showConfirmDialog({ title: "Are you sure?", message: "Brioche will be removed for good." })
      .then(() => say("Deleted: Brioche"))
      .catch(() => say("Kept: Brioche")),
});

export const sheet = page(
  `<van-cell is-link title="Actions" @click="open = true" />
  <van-action-sheet v-model:show="open" :actions="actions" cancel-text="Cancel" close-on-click-action
    @select="save($event.name)" />`,
  { open: false, actions: ACTIONS.map((name) => ({ name, disabled: name === "Archive" })) },
);
