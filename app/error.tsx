"use client";

import { PageHeader } from "#components/layout/page-header.tsx";

export default function PageError({
  error,
  retry,
}: {
  error: Error & { digest?: string };
  retry: () => void;
}) {
  return (
    <PageHeader
      eyebrow="Error"
      title="This page could not be drawn"
      lede={`The fault is the site's, not yours.${error.digest ? ` The server's log has it under ${error.digest}.` : ""}`}
    >
      <button type="button" className="button" onClick={() => retry()}>
        Try again
      </button>
    </PageHeader>
  );
}
