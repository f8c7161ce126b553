/** A season's teams, by id. One that has yet to play a game has no page to link to. */
export type Clubs = Readonly<Record<number, { name: string; fullName: string; href?: string }>>;
