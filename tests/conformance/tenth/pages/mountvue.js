import { createApp } from "vue/dist/vue.esm-bundler.js";
import * as shared from "./shared.js";

// Turns a template into a page. The template sees everything in shared.js, and its own data.
export const pagesWith = (install) => (template, data = {}, methods = {}) => () => {
  const app = createApp({ template, data: () => data, methods });
  Object.assign(app.config.globalProperties, shared);
  install(app);
  app.mount(shared.root);
};
