import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { ITEMS, render, say } from "./kit.js";

const line = { display: "grid", gridTemplateColumns: "1fr 1fr 1fr", width: "100%", height: 26 };

// Plain boxes with no roles, scrolled by the window itself.
function Items() {
  const rows = useWindowVirtualizer({ count: ITEMS.length, estimateSize: () => 26, scrollMargin: 120 });
  return (
    <>
      <div style={line}><b>Name</b><b>Price</b><b>Action</b></div>
      <div style={{ position: "relative", height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div key={index} style={{ ...line, position: "absolute", top: start - 120 }}>
            <span>{ITEMS[index].name}</span><span>{ITEMS[index].price}</span><button onClick={() => say(`Ordered number ${index + 1}.`)}>Order</button>
          </div>
        ))}
      </div>
    </>
  );
}
export const grid = () => render(<Items />);
