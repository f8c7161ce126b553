import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { describeGaps } from "#lib/boards/scope-words.ts";
import { formatSimulated } from "#lib/forecasts/season/odds.ts";
import { ROOKIE_RULE } from "#lib/hockey/rookies.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { AWARDS, type AwardId, type Contender } from "#lib/ratings/war/awards.ts";
import type { PlayerWar } from "#lib/ratings/war/player-war.ts";
import { estimateOf } from "#lib/stats/estimate.ts";
import { playerDetail } from "./rated-table.tsx";

interface Race {
  id: AwardId;
  /** Null if it cannot be told who is eligible. */
  contenders: Contender<PlayerWar & { name: string; distinctName: string; teams: string[] }>[] | null;
}

/** From this chance a lead is called clear, and below the next a toss-up. */
const [CLEAR, LIKELY] = [0.8, 0.5];

function headline(name: string, chance: number): string {
  if (chance >= CLEAR) return `${name} is clearly ahead`;
  return chance >= LIKELY ? `${name} is probably ahead` : `${name} leads a race that is too close to call`;
}

export function AwardLeaders({ races }: { races: Race[] }) {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 lg:grid-cols-5">
      {races.map(({ id, contenders }) => {
        const leader = contenders?.[0];
        return (
          leader && (
            <div key={id} className="min-w-0 border-t pt-2">
              <dt className="text-xs font-medium text-muted">{AWARDS[id].title}</dt>
              <dd className="mt-1 font-serif text-lg leading-snug font-semibold">
                <a href={`#${id}`} className="quiet-link">
                  {leader.player.name}
                </a>
              </dd>
              <dd className="mt-0.5 text-xs text-muted">
                {formatSimulated(leader.chance)} likely to be the best
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

/** How far back a rookie may already have played. */
const ROOKIE_YEARS = 7;

interface RaceProps extends Race {
  season: Season;
  /** Every season that is loaded. */
  loaded: Season[];
  /** Which games, as a sentence. */
  scope: string;
  hrefOf(player: { id: number }): string;
}

export function AwardRace({ id, contenders, season, loaded, scope, hrefOf }: RaceProps) {
  const { title, rule, unit, rookiesOnly } = AWARDS[id];
  const rows = (contenders ?? []).map(({ player, value, error, chance }) => ({
    name: player.distinctName,
    detail: playerDetail(player),
    href: hrefOf({ id: player.playerId }),
    gp: player.games,
    wins: value,
    interval: estimateOf(value, error),
    chance,
    chanceWords: formatSimulated(chance),
  }));
  const gaps = describeGaps(loaded.filter((each) => each <= season && each >= season - ROOKIE_YEARS));
  return (
    <Section id={id} title={title} lede={rookiesOnly ? `${rule} ${ROOKIE_RULE}` : rule}>
      {!contenders ? (
        <EmptyState title="Rookies cannot be told apart in this season">
          That takes the season before, and {seasonLabel(season - 1)} is not loaded.
        </EmptyState>
      ) : rows.length === 0 ? (
        <EmptyState title="Nobody is eligible yet" />
      ) : (
        <Columns>
          <IntervalFigure
            id={id.replace("_", "-")}
            title={headline(rows[0].name, rows[0].chance)}
            subtitle={`${title}. ${scope}`}
            note="Lines show the likely range (95%)."
            label={`${title}: the leaders, with their intervals`}
            x={{ label: unit, format: "decimal1", zero: true }}
            rows={rows.map(({ name, href, interval }, at) => ({
              ...interval,
              label: name,
              href,
              color: at === 0 ? COLORS.accent : COLORS.muted,
            }))}
          />
          <div className="min-w-0">
            <DataTable
              id={id}
              label={`${title}: the leaders`}
              ranked
              columns={[
                { id: "name", label: "Player", href: "{href}", detail: "detail" },
                { id: "gp", label: "GP", name: "Games played", format: "integer" },
                { id: "wins", label: "Wins", name: unit, definition: rule, format: "decimal2" },
                {
                  id: "chance",
                  label: "Chance",
                  name: "Chance of really being the best",
                  definition: "Among everyone eligible, allowing for the margin on each player's figure.",
                  format: "percent0",
                  display: "chanceWords",
                },
              ]}
              rows={rows.map(({ interval: _, ...row }) => row)}
            />
          </div>
        </Columns>
      )}
      {rookiesOnly && contenders && gaps && (
        <Note title="Check these names before you print them.">
          Rookies are told from the seasons loaded{gaps}. Someone who broke in during a missing season passes
          for one.
        </Note>
      )}
    </Section>
  );
}
