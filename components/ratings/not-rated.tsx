import { AutoRefresh } from "#components/layout/auto-refresh.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";

export function NotRated() {
  return (
    <EmptyState title="The ratings are still being worked out">
      They follow the leaderboards by a minute or two. This page will fill in by itself.
      <AutoRefresh seconds={5} />
    </EmptyState>
  );
}
