import "./forms.css";
import { useDragAndDrop } from "@formkit/drag-and-drop/react";
import { page } from "../mount.js";
import { STEPS, save } from "./shared.js";

function Cards({ first, config }) {
  const [parent, steps] = useDragAndDrop(first, config);
  return <ul className="cards" ref={parent}>{steps.map((step) => <li className="card" key={step}>{step}</li>)}</ul>;
}

export const list = page(() => <Cards first={STEPS} config={{ onSort: ({ values }) => save(values) }} />);

const lane = ({ el }) => el.closest("section").querySelector("h2").textContent;
const config = { group: "steps", onDragend: (drag) => save(`${drag.draggedNode.data.value} in ${lane(drag.parent)}`) };

export const board = page(() => (
  <div className="board">
    <section><h2>Waiting</h2><Cards first={STEPS.slice(1)} config={config} /></section>
    <section><h2>Started</h2><Cards first={STEPS.slice(0, 1)} config={config} /></section>
  </div>
));
