import { DataTable } from "#components/table/data-table.tsx";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import { intervalWords } from "#lib/validation/words.ts";

const VERDICTS = {
  1: { verdict: "Better", tone: "good" },
  0: { verdict: "Unclear", tone: "neutral" },
  [-1]: { verdict: "Worse", tone: "bad" },
};

interface Props {
  id: string;
  label: string;
  /** Over the rows' names. */
  heading: string;
  empty?: string;
  edges: readonly { name: string; edge: Estimate }[];
}

/** By how much each row's correlation with the next season beats that of xG share. */
export function EdgeTable({ heading, edges, ...table }: Props) {
  return (
    <DataTable
      {...table}
      columns={[
        { id: "name", label: heading, sortable: false },
        {
          id: "edge",
          label: "Gain",
          definition: "The correlation minus that of xG share.",
          format: "signed2",
          good: "high",
        },
        { id: "interval", label: "Likely range", sortable: false },
        { id: "verdict", label: "Verdict", tone: "tone" },
      ]}
      rows={edges.map(({ name, edge }) => ({
        name,
        edge: edge.value,
        interval: intervalWords(edge, "signed2"),
        ...VERDICTS[clearSign(edge)],
      }))}
    />
  );
}
