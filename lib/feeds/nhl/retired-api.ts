import { FeedError } from "../errors.ts";
import { peek } from "../fields.ts";

/** Fields that mark its live feed, its play-by-play and its schedule. */
const STATSAPI_FIELDS = ["gamePk", "liveData", "allPlays", "totalGames"];

/** Gives `json` back, unless it came from the API that the league has retired. */
export function refuseRetiredApi(json: unknown): unknown {
  if (STATSAPI_FIELDS.every((field) => peek(json, field) === undefined)) return json;
  const gamePk = peek(json, "gamePk");
  const id = typeof gamePk === "number" ? gamePk : "{id}";
  throw new FeedError(
    "a reply of the NHL's retired statsapi, which Slotline does not read: " +
      `use https://api-web.nhle.com/v1/gamecenter/${id}/play-by-play`,
  );
}
