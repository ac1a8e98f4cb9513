import { useState } from "react";
import ReactDragListView from "react-drag-listview";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

function useOrder(first) {
  const [order, setOrder] = useState(first);
  const move = (from, to) => {
    const next = [...order];
    next.splice(to, 0, ...next.splice(from, 1));
    setOrder(next);
    save(next);
  };
  return [order, move];
}
const CELL = { padding: 12, border: "1px solid #bbb", cursor: "move" };

export const list = page(() => {
  const [steps, move] = useOrder(STEPS);
  return (
    <ReactDragListView nodeSelector="li" handleSelector="li" onDragEnd={move}>
      <h2>Steps</h2>
      <ul style={{ listStyle: "none", padding: 0 }}>{steps.map((step) => <li key={step} style={CELL}>{step}</li>)}</ul>
    </ReactDragListView>
  );
});

export const handles = page(() => {
  const [steps, move] = useOrder(STEPS);
  return (
    <ReactDragListView nodeSelector="li" handleSelector="a" onDragEnd={move}>
      <h2>Steps</h2>
      <ol style={{ padding: 0 }}>
        {steps.map((step) => (
          <li key={step} style={{ ...CELL, cursor: "auto", display: "flex", justifyContent: "space-between" }}>
            {step}<a href="#" style={{ cursor: "move" }}>Drag</a>
          </li>
        ))}
      </ol>
    </ReactDragListView>
  );
});

export const columns = page(() => {
  const [names, move] = useOrder(["Fruit", "Jars", "Cost"]);
  const rows = [{ Fruit: "Fig", Jars: 12, Cost: "$8.00" }, { Fruit: "Plum", Jars: 30, Cost: "$9.50" }];
  return (
    <ReactDragListView.DragColumn nodeSelector="th" onDragEnd={move}>
      <table style={{ width: "100%", borderCollapse: "collapse" }}>
        <thead><tr>{names.map((name) => <th key={name} style={CELL}>{name}</th>)}</tr></thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.Fruit}>{names.map((name) => <td key={name} style={{ padding: 12 }}>{row[name]}</td>)}</tr>
          ))}
        </tbody>
      </table>
    </ReactDragListView.DragColumn>
  );
});
