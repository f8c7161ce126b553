interface Named {
  id: number;
  name: string;
  lastName: string;
  position: string;
}

const FORMS: ((player: Named) => string)[] = [
  ({ lastName }) => lastName,
  ({ name, lastName }) => `${[...name][0]}. ${lastName}`,
  ({ name }) => name,
  ({ name, position }) => `${name} (${position})`,
];

/** By id, the shortest form of each name that no other of `players` shares: "Hughes", "J. Hughes", "Jack Hughes". */
export function shortNamesOf(players: readonly Named[]): Map<number, string> {
  return new Map(
    players.map((player) => {
      const form = FORMS.find((of) => players.every((other) => other === player || of(other) !== of(player)));
      return [player.id, form?.(player) ?? `${player.name} (${player.id})`];
    }),
  );
}
