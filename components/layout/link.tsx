"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps } from "react";
import { useEmbeddedChart } from "#components/figure/embedding.tsx";

/** While one of these is on the page, the style sheet shows the loading bar. */
export function Pending({ active }: { active: boolean }) {
  return active ? <span data-pending hidden /> : null;
}

function LinkPending() {
  return <Pending active={useLinkStatus().pending} />;
}

/** Never prefetches: every page is a query, and a leaderboard links to dozens. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>) {
  // No page but an embed may open in a frame.
  const target = useEmbeddedChart() ? "_blank" : undefined;
  return (
    <NextLink prefetch={false} target={target} {...props}>
      {children}
      <LinkPending />
    </NextLink>
  );
}
