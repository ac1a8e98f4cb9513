import { Axis, BarSeries, Grid, LineSeries, Tooltip, XYChart } from "@visx/xychart";
import { page } from "../mount.js";
import { LOAVES } from "./shared.js";

const data = Object.entries(LOAVES);
const day = ([name]) => name;
const count = ([, loaves]) => loaves;
const band = { type: "band", paddingInner: 0.3, paddingOuter: 0.15 };
const linear = { type: "linear" };

const chart = (Series, across) => page(() => (
  <>
    <h2>Sold by day</h2>
    <XYChart
      height={320} horizontal={across}
      xScale={across ? linear : band} yScale={across ? { ...band, reverse: true } : linear}
    >
      <Grid columns={across} rows={!across} numTicks={4} />
      <Axis orientation="bottom" />
      <Axis orientation="left" numTicks={5} />
      <Series dataKey="Loaves" data={data} xAccessor={across ? count : day} yAccessor={across ? day : count} />
      <Tooltip
        snapTooltipToDatumX snapTooltipToDatumY
        renderTooltip={({ tooltipData: { nearestDatum: { datum } } }) => (
          <><div>{day(datum)}</div><div>Loaves: {count(datum)}</div></>
        )}
      />
    </XYChart>
  </>
));

export const bars = chart(BarSeries, false);
export const across = chart(BarSeries, true);
export const line = chart(LineSeries, false);
