import { DatePicker, setupCalendar } from "v-calendar";
import "v-calendar/style.css";
import { createApp, ref, watch } from "vue/dist/vue.esm-bundler.js";
import "./forms.css";
import { iso, root, save, saveDate } from "../shared.js";

function draw(template, first, onChange = saveDate) {
  const setup = () => {
    const value = ref(first);
    watch(value, onChange);
    return { value };
  };
  createApp({ template, setup }).use(setupCalendar, {}).component("VDatePicker", DatePicker).mount(root);
}

export const inline = () => draw(
  `<fieldset><legend>Pickup date</legend>
    <VDatePicker v-model="value" :max-date="new Date(2024, 7, 20)" is-required />
  </fieldset>`,
  new Date(2024, 3, 16),
);

export const popover = () => draw(
  `<label class="label" for="day">Pickup date</label>
  <VDatePicker v-model="value">
    <template #default="{ inputValue, inputEvents }">
      <input id="day" class="plain" :value="inputValue" v-on="inputEvents" />
    </template>
  </VDatePicker>`,
  new Date(2024, 3, 16),
);

export const range = () => draw(
  `<VDatePicker v-model.range="value">
    <template #default="{ inputValue, inputEvents }">
      <div class="inline">
        <label for="start">Start date</label>
        <input id="start" class="plain" size="10" :value="inputValue.start" v-on="inputEvents.start" />
        <label for="end">End date</label>
        <input id="end" class="plain" size="10" :value="inputValue.end" v-on="inputEvents.end" />
      </div>
    </template>
  </VDatePicker>`,
  { start: new Date(2024, 3, 15), end: new Date(2024, 3, 19) },
  (days) => save(days ? `${iso(days.start)} to ${iso(days.end)}` : "no dates"),
);
