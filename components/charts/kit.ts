// What drawing a chart takes. Recharts and d3's scales are over a third of a page's code, so `ChartBox` loads these late.
export { layOut } from "./frame.ts";
export { Plot } from "./plot.tsx";
export { resolveAxis } from "./ticks.ts";
