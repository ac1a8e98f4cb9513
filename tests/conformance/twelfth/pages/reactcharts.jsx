import { useMemo, useState } from "react";
import { Chart } from "react-charts";
import { page } from "../mount.js";
import { LOAVES, LOAVES_LAST_WEEK } from "../shared.js";

const primaryAxis = { getValue: ([day]) => day };
const secondaryAxes = [{ getValue: ([, count]) => count, elementType: "bar", min: 0 }];

export const bars = page(() => {
  const [loaves, setLoaves] = useState(LOAVES);
  const data = useMemo(() => [{ label: "Loaves", data: Object.entries(loaves) }], [loaves]);
  return (
    <>
      <h2>Sold by day</h2>
      <p><button onClick={() => setLoaves(LOAVES_LAST_WEEK)}>Show last week</button></p>
      <div style={{ height: 320 }}><Chart options={{ data, primaryAxis, secondaryAxes }} /></div>
    </>
  );
});
