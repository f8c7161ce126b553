import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { ExactClockFigures, GapFigures } from "#components/validation/clock-figures.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { leakFinding, leakStudy } from "#lib/validation/leak-audit.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { HowToLoad } from "../peers/how-to-load.tsx";
import { powerPlayAudit } from "../peers/power-play.tsx";

export const generateMetadata = leagueTitle("Leak audit");

export default leaguePage(async ({ view, league, read }) => {
  const clock = await openStudy(view, leakStudy);
  const peers = await openStudy(view, peerShotStudy, ["powerPlay"]);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Could the data be giving goals away?"
        lede="Scorers log a shot after they know whether it went in. If that shows in the data, a model can cheat: we call it a leak. These are the ones we check for."
      />
      {clock.show((report) => (
        <>
          <Section
            id="clock"
            title="The clock"
            lede="The sooner a rebound comes, the less time the goalie has, so it should score at least as often. If the quickest rebounds score less, scorers are logging saves earlier than goals, and the clock gives the result away."
          >
            <FindingLine finding={leakFinding(report)} />
            <GapFigures seasons={report.seasons} />
          </Section>
          <Section id="exact-clock" title="What the exact clock would add, and why we refuse it">
            <ExactClockFigures seasons={report.seasons} />
            <Explainer>
              <p>
                Where the clock is honest, any gain is real, and giving it up costs us accuracy. Where it
                leaks, the extra gain is the result and not the chance. A model that reads it marks a rebound
                as hard because it went in and as easy because it was stopped. That excuses the goals a goalie
                allows, takes the credit from the saves, and pulls everyone's goals saved above expected
                toward zero.
              </p>
              <p>
                One rule has to serve every season, including those still to come. So every gap of 0 to{" "}
                {MERGED_SECONDS} seconds is treated as one, no speed is worked out from it, and the same goes
                for time since a faceoff or a change of strength. A stamp that slips across the edge of that
                span can still leave a trace. Early stamping is our inference from the pattern; no league has
                confirmed it.
              </p>
            </Explainer>
          </Section>
        </>
      ))}
      <Section
        id="power-play"
        title="The power play"
        lede="A goal ends a minor penalty, so a model that knows how long the penalty lasted already knows who scored. It would look unusually good on the power play. We check other sites' numbers, and our own, for that."
      >
        {peers.show(
          (report) => powerPlayAudit({ read, ...report }),
          <HowToLoad league={league} of="shots" />,
        )}
      </Section>
      <Section id="fields" title="Fields that exist for only one outcome">
        <Explainer>
          <p>
            A feed says why a shot missed, who assisted on a goal and what the score became. None of these is
            an input. A blank can be as telling: if only goals ever lack a shot type, “no type” spells goal.
            So an attempt that should have a type and has none is given the commonest, and{" "}
            <Link href={`/${league.id}/validation/data#repairs`} className="link">
              counted as a repair
            </Link>
            . Time left on a penalty is never worked out from later events, since a goal ends the penalty.
          </p>
        </Explainer>
      </Section>
      {clock.report && (
        <StudyDownloads
          league={league.id}
          tables={{
            ...clock.tables({ gaps: "Goals by gap", exact_clock: "The exact clock" }),
            ...peers.tables({ power_play: "The power play" }),
          }}
        />
      )}
    </>
  );
});
