import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { root } from "./shared.js";

// Turns a React component into a page, within the library's provider if it has one.
export const page = (Component, Provider) => () => {
  const element = createElement(Component);
  createRoot(root).render(Provider ? createElement(Provider, null, element) : element);
};
