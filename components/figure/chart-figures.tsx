// Figures that hold one chart and nothing else.
import type { ComponentProps, ComponentType } from "react";
import { IntervalChart } from "#components/charts/interval-chart.tsx";
import { LineChart } from "#components/charts/line-chart.tsx";
import { ScatterChart } from "#components/charts/scatter-chart.tsx";
import { Figure } from "./figure.tsx";

type Caption = Omit<ComponentProps<typeof Figure>, "children">;

function figureOf<Props extends object>(Chart: ComponentType<Props>) {
  return ({ id, title, subtitle, note, aside, csv, ...chart }: Caption & Props) => (
    <Figure {...{ id, title, subtitle, note, aside, csv }}>
      <Chart {...(chart as Props)} />
    </Figure>
  );
}

export const IntervalFigure = figureOf(IntervalChart);
export const LineFigure = figureOf(LineChart);
export const ScatterFigure = figureOf(ScatterChart);
