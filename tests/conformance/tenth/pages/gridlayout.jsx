import GridLayout from "react-grid-layout";
import "react-grid-layout/css/styles.css";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "./shared.js";

const report = (layout) => save(layout.toSorted((a, b) => a.x - b.x || a.y - b.y).map(({ i }) => i));

// Four tiles, two by two.
export const tiles = page(() => (
  <GridLayout
    layout={STEPS.map((i, index) => ({ i, x: Math.floor(index / 2), y: index % 2, w: 1, h: 1 }))}
    cols={2} rowHeight={80} width={520} isResizable={false} onLayoutChange={report}
  >
    {STEPS.map((step) => <div key={step} className="card" style={{ boxSizing: "border-box" }}>{step}</div>)}
  </GridLayout>
));
