import { AutoRefresh } from "#components/layout/auto-refresh.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";

export function DatabaseAway() {
  return (
    <>
      <PageHeader
        eyebrow="A short stoppage"
        title="The database is not answering"
        lede="This page will try again every few seconds, and carry on by itself when the database is back."
      />
      <AutoRefresh seconds={5} />
    </>
  );
}
