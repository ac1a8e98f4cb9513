import "./forms.css";
import { useState } from "react";
import { List, arrayMove } from "react-movable";
import { page } from "../mount.js";
import { STEPS, save } from "./shared.js";

export const list = page(() => {
  const [steps, setSteps] = useState(STEPS);
  const change = ({ oldIndex, newIndex }) => {
    const next = arrayMove(steps, oldIndex, newIndex);
    setSteps(next);
    save(next);
  };
  return (
    <List
      values={steps} onChange={change}
      renderList={({ children, props }) => <ul className="cards" {...props}>{children}</ul>}
      renderItem={({ value, props: { key, ...props } }) => <li className="card" key={key} {...props}>{value}</li>}
    />
  );
});
