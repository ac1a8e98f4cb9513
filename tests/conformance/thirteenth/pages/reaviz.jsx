import {
  BarChart, BarSeries, LinearXAxis, LinearYAxis, LinearYAxisTickSeries,
} from "reaviz";
import { useState } from "react";
import { page } from "../mount.js";
import { LOAVES, LOAVES_LAST_WEEK } from "../shared.js";

const dataOf = (loaves) => Object.entries(loaves).map(([key, data]) => ({ key, data }));

export const bars = page(() => {
  const [data, setData] = useState(dataOf(LOAVES));
  return (
    <>
      <h2>Loaves sold by day</h2>
      <p><button onClick={() => setData(dataOf(LOAVES_LAST_WEEK))}>Show last week</button></p>
      <BarChart width={500} height={300} data={data} />
    </>
  );
});

export const sideways = page(() => (
  <>
    <h2>Loaves sold by day</h2>
    <BarChart
      width={500} height={300} data={dataOf(LOAVES).reverse()} series={<BarSeries layout="horizontal" />}
      xAxis={<LinearXAxis type="value" />}
      yAxis={<LinearYAxis type="category" tickSeries={<LinearYAxisTickSeries tickSize={20} />} />}
    />
  </>
));
