import { createRoot } from "react-dom/client";
import { FixedSizeList } from "react-window";
const say = (text) => { document.getElementById("said").textContent = text; };
const Row = ({ index, style }) => (
  <li style={{ ...style, display: "flex", alignItems: "center", justifyContent: "space-around", background: index % 2 ? "#f2f2f2" : "white" }}>
    <span>Order {5001 + index}</span><span>${(10 + index / 4).toFixed(2)}</span><button onClick={() => say(`Packed order ${5001 + index}`)}>Pack</button>
  </li>
);
export const list = () => createRoot(document.getElementById("root")).render(<>
  <style>{"#root ul { margin: 0; padding: 0; list-style: none }"}</style><h2>Orders</h2>
  <FixedSizeList height={320} width={500} itemCount={400} itemSize={40} innerElementType="ul">{Row}</FixedSizeList>
</>);
