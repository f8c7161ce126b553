import { UrlInput } from "#components/controls/url-input.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";

interface Props {
  teams: { abbrev: string; name: string }[];
  team: string | undefined;
  minToi: number;
}

export function TeamAndMinutes({ teams, team, minToi }: Props) {
  const absent = team && !teams.some(({ abbrev }) => abbrev === team) ? [{ abbrev: team, name: team }] : [];
  const options = [{ abbrev: "", name: "All teams" }, ...teams, ...absent].map(({ abbrev, name }) => ({
    value: abbrev,
    label: name,
  }));
  return (
    <>
      <UrlSelect name="team" label="Team" value={team ?? ""} options={options} />
      <UrlInput type="number" name="minToi" label="Minimum minutes" min={0} value={String(minToi)} />
    </>
  );
}
