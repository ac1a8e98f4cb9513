import { createApp } from "vue/dist/vue.esm-bundler.js";
import * as shared from "../shared.js";

// Turns a Vue template and its state into a page, with the library installed.
export const pagesOf = (install) => (template, state = {}, computed = {}) => () => {
  const app = createApp({ template, data: () => state, setup: () => ({ ...shared }), computed });
  install(app);
  app.mount(shared.root);
};
