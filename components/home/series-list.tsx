import { formatSimulated } from "#lib/forecasts/season/odds.ts";
import type { SeasonStory } from "#lib/site/season-story.ts";

/** Each series' score in games and, while it is open, each side's chance of winning it. */
export function SeriesList({ series }: Pick<SeasonStory, "series">) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(13rem,100%),1fr))] gap-x-8 gap-y-3 text-sm">
      {series.map(({ name, isOver, sides }) => (
        <li key={`${name} ${sides[0].team.id}`} className="border-t pt-1.5">
          <p className="text-xs text-muted">{name}</p>
          {sides.map(({ team, wins, chance }, at) => (
            <p
              key={team.id}
              className={`flex gap-3 tabular-nums ${wins > sides[1 - at].wins ? "font-semibold" : ""}`}
            >
              <span className="grow">{team.name}</span>
              {!isOver && chance !== null && (
                <span className="font-normal text-muted">{formatSimulated(chance)}</span>
              )}
              <span>{wins}</span>
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
