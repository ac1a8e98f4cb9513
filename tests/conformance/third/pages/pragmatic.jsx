import { combine } from "@atlaskit/pragmatic-drag-and-drop/combine";
import { draggable, dropTargetForElements } from "@atlaskit/pragmatic-drag-and-drop/element/adapter";
import { reorder } from "@atlaskit/pragmatic-drag-and-drop/reorder";
import { useEffect, useRef, useState } from "react";
import "./forms.css";
import { page } from "../mount.js";
import { save } from "./shared.js";

const STEPS = ["Wash", "Chop", "Fry", "Serve"];

function Card({ name, onDrop }) {
  const ref = useRef();
  useEffect(() => {
    const element = ref.current;
    const drag = draggable({ element, getInitialData: () => ({ name }) });
    if (!onDrop) return drag;
    return combine(drag, dropTargetForElements({ element, onDrop: ({ source }) => onDrop(source.data.name) }));
  }, [name, onDrop]);
  return <li ref={ref}>{name}</li>;
}

export const list = page(() => {
  const [steps, setSteps] = useState(STEPS);
  const moveTo = (finishIndex) => (name) => {
    const next = reorder({ list: steps, startIndex: steps.indexOf(name), finishIndex });
    setSteps(next);
    save(next);
  };
  return <ul className="cards">{steps.map((name, at) => <Card key={name} name={name} onDrop={moveTo(at)} />)}</ul>;
});

function Lane({ title, cards, onDrop }) {
  const ref = useRef();
  useEffect(
    () => dropTargetForElements({ element: ref.current, onDrop: ({ source }) => onDrop(source.data.name, title) }),
    [title, onDrop],
  );
  return (
    <section ref={ref}>
      <h2>{title}</h2>
      <ul className="cards">{cards.map((name) => <Card key={name} name={name} />)}</ul>
    </section>
  );
}

export const board = page(() => {
  const [lanes, setLanes] = useState({ Wash: "Done", Chop: "Waiting", Fry: "Waiting", Serve: "Waiting" });
  const move = (name, lane) => {
    setLanes({ ...lanes, [name]: lane });
    save(`${name} in ${lane}`);
  };
  return (
    <div className="board">
      {["Waiting", "Cooking", "Done"].map((title) => (
        <Lane key={title} title={title} cards={STEPS.filter((name) => lanes[name] === title)} onDrop={move} />
      ))}
    </div>
  );
});
