import { useDragAndDrop } from "fluid-dnd/react";
import { useEffect } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

const cards = (steps) => steps.map((step, index) => <li className="card" key={step} data-index={index}>{step}</li>);

export const list = page(() => {
  const [parent, steps] = useDragAndDrop(STEPS);
  useEffect(() => save(steps), [steps]);
  return <ul ref={parent} className="cards">{cards(steps)}</ul>;
});

export const board = page(() => {
  const [waitingRef, waiting] = useDragAndDrop(["Knead", "Shape", "Bake"], { droppableGroup: "steps" });
  const [startedRef, started] = useDragAndDrop(["Weigh"], { droppableGroup: "steps" });
  useEffect(() => save(started.map((step) => `${step} in Started`)), [started]);
  const style = { minHeight: 230 };
  return (
    <div className="board">
      <section><h2>Waiting</h2><ul ref={waitingRef} className="cards" style={style}>{cards(waiting)}</ul></section>
      <section><h2>Started</h2><ul ref={startedRef} className="cards" style={style}>{cards(started)}</ul></section>
    </div>
  );
});
