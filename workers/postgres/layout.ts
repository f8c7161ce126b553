import { statSync } from "node:fs";
import { join } from "node:path";

/** The private cluster's files under `SLOTLINE_HOME`. */
export function clusterLayout(home: string) {
  const folder = join(home, "postgres");
  return {
    home,
    folder,
    data: join(folder, "data"),
    log: join(folder, "postgres.log"),
    access: join(folder, "access.json"),
    reserve: join(folder, "reserve"),
    keeperPort: join(folder, "keeper.port"),
  };
}

export type ClusterLayout = ReturnType<typeof clusterLayout>;

/** Names the folder itself, so that a copy of a home is never mistaken for its running original. */
export function clusterName({ folder }: ClusterLayout): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `slotline-${dev}-${ino}`;
}
