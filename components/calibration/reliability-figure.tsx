import { ScatterFigure } from "#components/figure/chart-figures.tsx";
import { formatCount } from "#lib/format/format.ts";
import type { Band } from "#lib/validation/calibration/judge.ts";
import { bandWords } from "#lib/validation/calibration/words.ts";
import { RELIABILITY_AXES, reliabilityPoint } from "./reliability.ts";

interface Props {
  id: string;
  title: string;
  subtitle: string;
  /** The verdict's sentence, where the page does not already give it, or to travel with the export. */
  note: string;
  bands: readonly Band[];
}

export function ReliabilityFigure({ id, title, subtitle, note, bands }: Props) {
  const points = bands.map((band) => ({
    name: `${formatCount(band.shots, "shot")} rated ${bandWords(band)}`,
    ...reliabilityPoint({ count: band.shots, expected: band.xg, observed: band.goals }),
  }));
  return (
    <ScatterFigure
      id={id}
      title={title}
      subtitle={subtitle}
      note={`${note} Each dot is a group of similar shots, with its likely range (95%).`}
      label={`Predicted against actual scoring rate. ${subtitle}`}
      height={380}
      {...RELIABILITY_AXES}
      series={[{ label: "Shots", points, joined: true }]}
    />
  );
}
