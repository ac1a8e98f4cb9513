import { useState } from "react";
import { Container, Draggable } from "react-smooth-dnd";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "./shared.js";

function Cards({ title, first, report }) {
  const [names, setNames] = useState(first);
  const drop = ({ removedIndex, addedIndex, payload }) => {
    const next = [...names];
    if (removedIndex !== null) next.splice(removedIndex, 1);
    if (addedIndex !== null) next.splice(addedIndex, 0, payload);
    setNames(next);
    if (addedIndex !== null) save(report(next, payload));
  };
  return (
    <section>
      <h2>{title}</h2>
      <Container groupName="steps" getChildPayload={(at) => names[at]} onDrop={drop} style={{ minHeight: 220 }}>
        {names.map((name) => <Draggable key={name}><div className="card">{name}</div></Draggable>)}
      </Container>
    </section>
  );
}

export const list = page(() => <Cards title="Steps" first={STEPS} report={(order) => order} />);

export const board = page(() => (
  <div className="board">
    <Cards title="Waiting" first={STEPS.slice(1)} report={(_, name) => `${name} in Waiting`} />
    <Cards title="Started" first={STEPS.slice(0, 1)} report={(_, name) => `${name} in Started`} />
  </div>
));
