import { TeamSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";

interface Props {
  teams: { abbrev: string; name: string }[];
  team: string | undefined;
  minToi: number;
}

export function TeamAndMinutes({ teams, team, minToi }: Props) {
  return (
    <>
      <TeamSelect teams={teams} value={team} />
      <UrlInput type="number" name="minToi" label="Minimum minutes" min={0} value={String(minToi)} />
    </>
  );
}
