import NestableModule from "react-nestable";
import "react-nestable/dist/styles/index.css";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "./shared.js";

const Nestable = NestableModule.default ?? NestableModule;
const ITEMS = STEPS.map((text, id) => ({ id, text }));

export const list = page(() => (
  <Nestable
    items={ITEMS} maxDepth={1} renderItem={({ item }) => <div className="card">{item.text}</div>}
    onChange={({ items }) => save(items.map(({ text }) => text))}
  />
));
