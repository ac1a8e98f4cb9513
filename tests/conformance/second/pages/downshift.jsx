import { useState } from "react";
import { createRoot } from "react-dom/client";
import { useCombobox, useSelect } from "downshift";
const say = (text) => { document.getElementById("said").textContent = text; };
const HERBS = ["Basil", "Chervil", "Dill", "Mint", "Peppermint", "Rosemary", "Sage", "Thai basil"];
const page = (Body) => () => createRoot(document.getElementById("root")).render(<Body />);
const list = (box, items) => (
  <ul {...box.getMenuProps()} style={{ display: box.isOpen ? "block" : "none", position: "absolute", zIndex: 1, width: 240, margin: 0, padding: 0, listStyle: "none", background: "white", boxShadow: "0 2px 6px #888" }}>
    {box.isOpen && items.map((item, index) => <li key={item} {...box.getItemProps({ item, index })} style={{ padding: 8, background: box.highlightedIndex === index ? "#bde4ff" : "white" }}>{item}</li>)}
  </ul>
);
const save = (box) => <p><button onClick={() => say(`Saved ${box.selectedItem ?? "nothing"}`)}>Save</button></p>;
export const combo = page(() => {
  const [items, setItems] = useState(HERBS);
  const box = useCombobox({ items, onInputValueChange: ({ inputValue }) => setItems(HERBS.filter((h) => h.toLowerCase().includes(inputValue.toLowerCase()))) });
  return <><label {...box.getLabelProps()}>Herb</label><div><input {...box.getInputProps()} /><button type="button" aria-label="toggle menu" {...box.getToggleButtonProps()}>↓</button></div>{list(box, items)}{save(box)}</>;
});
const ROASTS = ["Light", "Medium", "Medium dark", "Dark"];
export const select = page(() => {
  const box = useSelect({ items: ROASTS });
  return <><label {...box.getLabelProps()}>Roast</label><div {...box.getToggleButtonProps()} style={{ width: 224, padding: 8, border: "1px solid #888", cursor: "pointer" }}>{box.selectedItem ?? "Choose one"}</div>{list(box, ROASTS)}{save(box)}</>;
});
