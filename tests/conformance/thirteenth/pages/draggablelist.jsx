import { Component, useState } from "react";
import DraggableList from "react-draggable-list";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

const CARD = { padding: 12, border: "1px solid #bbb", borderRadius: 6, background: "white", cursor: "grab" };

class Step extends Component {
  render() {
    const { item, dragHandleProps } = this.props;
    return <div style={{ ...CARD, userSelect: "none" }} {...dragHandleProps}>{item.name}</div>;
  }
}

export const list = page(() => {
  const [steps, setSteps] = useState(STEPS.map((name) => ({ name })));
  const moved = (next) => (setSteps(next), save(next.map(({ name }) => name)));
  return <><h2>Steps</h2><DraggableList itemKey="name" template={Step} list={steps} onMoveEnd={moved} /></>;
});
