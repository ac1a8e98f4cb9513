import { useRef, useState } from "react";
import { DndProvider, useDrag, useDrop } from "react-dnd";
import { HTML5Backend } from "react-dnd-html5-backend";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

const Provider = ({ children }) => <DndProvider backend={HTML5Backend}>{children}</DndProvider>;

// A dragged step takes this one's place once the pointer passes its middle.
function Step({ name, index, move }) {
  const ref = useRef();
  const [, drop] = useDrop({
    accept: "step",
    hover(item, monitor) {
      const { top, bottom } = ref.current.getBoundingClientRect();
      const below = monitor.getClientOffset().y > (top + bottom) / 2;
      if (item.index === index || below !== item.index < index) return;
      move(item.index, index);
      item.index = index;
    },
  });
  const [{ dragging }, drag] = useDrag({
    type: "step", item: () => ({ index }), collect: (monitor) => ({ dragging: monitor.isDragging() }),
  });
  drag(drop(ref));
  return <li ref={ref} className="card" style={{ opacity: dragging ? 0.4 : 1 }}>{name}</li>;
}

export const list = page(() => {
  const [steps, setSteps] = useState(STEPS);
  const move = (from, to) => setSteps((now) => now.toSpliced(from, 1).toSpliced(to, 0, now[from]));
  return <ul className="cards">{steps.map((name, at) => <Step key={name} name={name} index={at} move={move} />)}</ul>;
}, Provider);

function Card({ name }) {
  const [, drag] = useDrag({ type: "card", item: { name } });
  return <li ref={drag} className="card">{name}</li>;
}

function Lane({ title, cards, move }) {
  const [, drop] = useDrop({ accept: "card", drop: ({ name }) => move(name, title) });
  return (
    <section ref={drop}>
      <h2>{title}</h2>
      <ul className="cards">{cards.map((name) => <Card key={name} name={name} />)}</ul>
    </section>
  );
}

export const board = page(() => {
  const [lanes, setLanes] = useState({ Weigh: "Done", Knead: "Started", Shape: "Waiting", Bake: "Waiting" });
  const move = (name, lane) => {
    setLanes({ ...lanes, [name]: lane });
    save(`${name} in ${lane}`);
  };
  return (
    <div className="board">
      {["Waiting", "Started", "Done"].map((title) => (
        <Lane key={title} title={title} cards={STEPS.filter((name) => lanes[name] === title)} move={move} />
      ))}
    </div>
  );
}, Provider);
