import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { hasShifts } from "#app/_shared/published-leagues.ts";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { Link } from "#components/layout/link.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatingsHeader } from "#components/ratings/ratings-header.tsx";
import { IMPACT_PRESETS, loadImpactView } from "./impact-view.tsx";
import { loadWarView } from "./war-view.tsx";

export const generateMetadata = leagueTitle(
  "Ratings",
  "Every player's wins above replacement, in parts and with a margin, and the ratings behind it.",
);

const WAR = { value: "war", label: "WAR" };

export default leaguePage(async (context) => {
  const { view, league, read, query } = context;
  const isTimed = hasShifts(view.snapshot);
  const options = [WAR, ...(isTimed ? IMPACT_PRESETS : [])].map(({ value, label }) => ({ value, label }));
  const { value } = read.find("preset", options, (option) => option.value) ?? WAR;
  const impact = IMPACT_PRESETS.find((preset) => preset.value === value);
  // Only WAR has goalies.
  const clears = ["sort", "order", ...(query.position?.toUpperCase() === "G" ? ["position"] : [])];
  const chips = isTimed && (
    <UrlChips name="preset" label="Rating" value={value} options={options} clears={clears} />
  );
  const shown = await (impact ? loadImpactView(context, impact, chips) : loadWarView(context, chips));
  const method = (path: string, name: string) => (
    <Link href={`/${league.id}/methods/${path}`} className="link">
      {name}
    </Link>
  );
  return (
    <>
      <RatingsHeader
        league={league}
        season={shown?.season}
        hasShifts={isTimed}
        title={impact ? "Who makes a team better" : "What each player is worth"}
        to={shown?.to}
        answer={shown?.answer}
        lede={
          impact ? (
            <>
              {method("rapm", "RAPM")} separates a skater from linemates, opponents and easy minutes.{" "}
              {method("net-rating", "Net Rating")} makes no such allowance, and counts the chances in goals.
            </>
          ) : (
            <>
              {method("war", "WAR")} is the wins that a player adds, compared with a call-up in the same ice
              time.
            </>
          )
        }
      />
      {shown?.body ?? <NotRated />}
    </>
  );
});
