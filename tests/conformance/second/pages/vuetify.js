import "vuetify/styles";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VSelect, VAutocomplete, VCheckbox, VSlider, VDialog, VCard, VSpacer, VMenu, VList, VListItem, VDataTable } from "vuetify/components";
import { VDateInput } from "vuetify/labs/VDateInput";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
const say = (text) => { document.getElementById("said").textContent = text; };
const COUNTRIES = ["Argentina", "Australia", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "France", "Ghana", "India", "Japan", "Kenya", "Mexico", "Norway", "Peru", "Portugal", "Spain", "Thailand", "Vietnam"];
const components = { VApp, VBtn, VSelect, VAutocomplete, VCheckbox, VSlider, VDialog, VCard, VSpacer, VMenu, VList, VListItem, VDataTable, VDateInput };
const page = (body, state = () => ({})) => () => {
  document.head.insertAdjacentHTML("beforeend", "<style>#root .v-application__wrap { min-height: 0; padding: 12px 0 }</style>");
  createApp({ template: `<v-app><div>${body}</div></v-app>`, setup: () => ({ say, COUNTRIES, ...state() }) })
    .use(createVuetify({ components, icons: { defaultSet: "mdi", aliases, sets: { mdi } } })).mount("#root");
};
const form = (first, field, words) => page(`${field}<v-btn color="primary" @click="save">Save</v-btn>`, () => { const s = reactive({ v: first }); return { s, save: () => say(words(s.v)) }; });
const iso = (d) => [d.getFullYear(), d.getMonth() + 1, d.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
export const select = form("Italian", `<v-select v-model="s.v" label="Cuisine" :items="['French', 'Greek', 'Italian', 'Korean', 'Thai']" />`, (v) => `Saved ${v}`);
export const autocomplete = form(null, `<v-autocomplete v-model="s.v" label="Origin" :items="COUNTRIES" />`, (v) => `Saved ${v ?? "nothing"}`);
export const date = form(new Date(2025, 2, 10), `<v-date-input v-model="s.v" label="Party date" />`, (v) => `Party on ${v ? iso(v) : "no day"}`);
export const checkbox = form(["Vegan"], `<v-checkbox v-for="d in ['Vegan', 'Gluten free', 'Nut free']" :key="d" v-model="s.v" :label="d" :value="d" hide-details />`, (v) => `Saved ${v.join(" and ") || "nothing"} only`);
export const slider = form(180, `<v-slider v-model="s.v" label="Oven temperature" :min="100" :max="250" :step="10" thumb-label />`, (v) => `Heating to ${v}`);
export const dialog = page(
  `<v-dialog max-width="400"><template #activator="{ props }"><v-btn v-bind="props">Empty basket</v-btn></template>
   <template #default="{ isActive }"><v-card title="Start again?" text="All 7 items will be taken out."><template #actions><v-spacer />
   <v-btn @click="isActive.value = false; say('Basket kept')">Disagree</v-btn><v-btn @click="isActive.value = false; say('Basket emptied')">Agree</v-btn></template></v-card></template></v-dialog>`);
export const menu = page(
  `<v-menu><template #activator="{ props }"><v-btn color="primary" v-bind="props">Move to</v-btn></template>
   <v-list><v-list-item v-for="p in ['Fridge', 'Freezer', 'Pantry']" :key="p" :value="p" :title="p" @click="say('Now in the ' + p)" /></v-list></v-menu>`);
export const table = page(`<v-data-table :headers="headers" :items="items" hide-default-footer />`, () => ({
  headers: [{ title: "Dessert", key: "name" }, { title: "Calories", key: "calories" }],
  items: [{ name: "Brownie", calories: 410 }, { name: "Sorbet", calories: 120 }, { name: "Trifle", calories: 350 }, { name: "Flan", calories: 220 }] }));
