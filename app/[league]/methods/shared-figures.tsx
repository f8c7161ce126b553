// What more than one write-up reads.

import type { ReactNode } from "react";
import { openStudy } from "#app/_shared/open-study.tsx";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { DangerMap } from "#components/methods/danger-map.tsx";
import { BehindTheNetWords } from "#components/methods/feature-figures.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { TYPE_LABELS } from "#lib/validation/calibration/dimensions.ts";
import { calibrationStudy, type Desk, deskField } from "#lib/validation/calibration/study.ts";
import { fitStudy, surfaceField } from "#lib/validation/methods/fit-study.ts";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { PLAY_IDS, PLAYS } from "#lib/validation/methods/staged-shots.ts";

/** The calibration of every season and strength together, with both players included. */
export async function openOverallDesk(view: LeagueView) {
  const field = deskField({ season: null, strength: "all", variant: "fully_adj" });
  const study = await openStudy(view, calibrationStudy, [field]);
  const desk = study.report?.[field];
  return { desk, show: (draw: (desk: Desk) => ReactNode) => study.show(() => desk && draw(desk)) };
}

/** The danger surface for the play and the type of shot in the query. */
export async function dangerMap(view: LeagueView, read: QueryReader): Promise<ReactNode> {
  const types = (await openStudy(view, fitStudy, ["summary"])).report?.summary.shotTypes ?? ["wrist"];
  const [play, type] = [read.choice("play", PLAY_IDS, "open"), read.choice("type", types, types[0])];
  const field = surfaceField(play, type);
  const fit = await openStudy(view, fitStudy, [field]);
  return fit.show(
    ({ [field]: surface }) =>
      surface && (
        <DangerMap
          surface={surface}
          subtitle={`${TYPE_LABELS[type]} ${PLAYS[play].words}`}
          aside={
            <div className="space-y-2">
              <UrlChips
                name="play"
                label="Play"
                value={play}
                options={PLAY_IDS.map((value) => ({ value, label: PLAYS[value].label }))}
              />
              <UrlChips
                name="type"
                label="Shot type"
                value={type}
                options={types.map((value) => ({ value, label: TYPE_LABELS[value] }))}
              />
            </div>
          }
        />
      ),
  );
}

export async function behindTheNet(view: LeagueView): Promise<ReactNode> {
  return (await openStudy(view, shotStudy, ["behind"])).show((report) => <BehindTheNetWords {...report} />);
}
