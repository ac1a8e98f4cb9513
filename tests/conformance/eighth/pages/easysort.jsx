import { useState } from "react";
import SortableList, { SortableItem } from "react-easy-sort";
import "./forms.css";
import { page } from "../mount.js";
import { FRUITS, STEPS, save } from "./shared.js";

function Sorter({ first, item: Item, itemClass, ...rest }) {
  const [names, setNames] = useState(first);
  const sort = (from, to) => {
    const next = names.toSpliced(from, 1).toSpliced(to, 0, names[from]);
    setNames(next);
    save(next);
  };
  return (
    <SortableList onSortEnd={sort} {...rest}>
      {names.map((name) => <SortableItem key={name}><Item className={itemClass}>{name}</Item></SortableItem>)}
    </SortableList>
  );
}

export const list = page(() => (
  <Sorter first={STEPS} as="ul" className="cards" style={{ userSelect: "none" }} item="li" itemClass="card" />
));
export const grid = page(() => <Sorter first={FRUITS.slice(0, 6)} className="tiles" item="div" itemClass="tile" />);
