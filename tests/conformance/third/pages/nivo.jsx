import { Bar, BarCanvas } from "@nivo/bar";
import { page } from "../mount.js";
import { COVERS, save } from "./shared.js";

const settings = {
  data: Object.entries(COVERS).map(([day, covers]) => ({ day, covers })),
  keys: ["covers"],
  indexBy: "day",
  width: 520,
  height: 320,
  margin: { top: 20, right: 40, bottom: 40, left: 40 },
  padding: 0.3,
  enableLabel: false,
  onClick: (bar) => save(bar.indexValue),
};

export const svg = page(() => <><h2>Covers by day</h2><Bar {...settings} ariaLabel="Covers by day" /></>);
export const canvas = page(() => <><h2>Covers by day</h2><BarCanvas {...settings} /></>);
