import { useState } from "react";
import { VictoryBar, VictoryChart, VictoryPie, VictoryTheme } from "victory";
import { page } from "../mount.js";
import { LOAVES, LOAVES_LAST_WEEK } from "./shared.js";

const points = (counts) => Object.entries(counts).map(([x, y]) => ({ x, y }));

export const bars = page(() => {
  const [loaves, setLoaves] = useState(LOAVES);
  return (
    <>
      <h2>Sold by day</h2>
      <button onClick={() => setLoaves(LOAVES_LAST_WEEK)}>Show last week</button>
      <VictoryChart theme={VictoryTheme.clean} domainPadding={{ x: 30 }}><VictoryBar
        data={points(loaves)} /></VictoryChart>
    </>
  );
});

export const pie = page(() => (
  <>
    <h2>Sold by kind</h2>
    <VictoryPie
      theme={VictoryTheme.clean} padding={100} data={points({ Breads: 140, Cakes: 35, Pastries: 75 })}
      labels={({ datum }) => `${datum.x}: ${datum.y}`}
    />
  </>
));
