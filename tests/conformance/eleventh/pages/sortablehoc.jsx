import { useState } from "react";
import { SortableContainer, SortableElement } from "react-sortable-hoc";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

const Step = SortableElement(({ value }) => <li className="card" style={{ listStyle: "none" }}>{value}</li>);
const Steps = SortableContainer(({ steps }) => (
  <ul className="cards">{steps.map((step, index) => <Step key={step} index={index} value={step} />)}</ul>
));

export const list = page(() => {
  const [steps, setSteps] = useState(STEPS);
  const move = ({ oldIndex, newIndex }) => {
    const next = steps.toSpliced(oldIndex, 1).toSpliced(newIndex, 0, steps[oldIndex]);
    setSteps(next);
    save(next);
  };
  return <Steps steps={steps} onSortEnd={move} />;
});
