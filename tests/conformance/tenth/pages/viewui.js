import ViewUIPlus from "view-ui-plus";
import locale from "view-ui-plus/dist/locale/en-US";
import icons from "view-ui-plus/dist/styles/fonts/ionicons.woff2" with { type: "bytes" };
import "view-ui-plus/dist/styles/viewuiplus.css";
import { pagesWith } from "./mountvue.js";
import { addFont } from "./shared.js";

addFont("Ionicons", icons);
const page = pagesWith((app) => app.use(ViewUIPlus, { locale }));
const field = (label, body) => `<Form label-position="top"><FormItem label="${label}">${body}</FormItem></Form>`;
const options = (list) => `<Option v-for="item in ${list}" :key="item" :value="item">{{ item }}</Option>`;

export const select = page(
  field("City", `<Select v-model="city" filterable @on-change="save">${options("CITIES")}</Select>`), { city: "" },
);

export const multiple = page(
  field("Fruits", `<Select v-model="fruits" multiple @on-change="save">${options("FRUITS")}</Select>`), { fruits: [] },
);

export const date = page(
  field("Pickup date", `<DatePicker type="date" v-model="day" placeholder="Select date" @on-change="save" />`),
  { day: "" },
);

export const toggle = page(field("Text reminders", `<Switch v-model="on" @on-change="saveFlag" />`), { on: false });

export const slider = page(
  field("Oven temperature", `<Slider v-model="heat" :min="150" :max="250" :step="5" @on-change="save" />`),
  { heat: 200 },
);

export const modal = page(`
  <Button type="primary" @click="open = true">New recipe</Button>
  <Modal v-model="open" title="New recipe" ok-text="Save" @on-ok="save([title, fruit])">
    <Form :label-width="80">
      <FormItem label="Title"><Input v-model="title" /></FormItem>
      <FormItem label="Fruit"><Select v-model="fruit">${options("FRUITS")}</Select></FormItem>
    </Form>
  </Modal>`, { open: false, title: "", fruit: "" });

export const menu = page(`
  <Dropdown trigger="click" @on-click="save">
    <Button>Actions <Icon type="ios-arrow-down" /></Button>
    <template #list>
      <DropdownMenu>
        <DropdownItem v-for="name in ACTIONS" :name="name" :disabled="name === 'Archive'">{{ name }}</DropdownItem>
      </DropdownMenu>
    </template>
  </Dropdown>`);
