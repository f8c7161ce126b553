import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SubNav } from "#components/layout/sub-nav.tsx";
import { findLeague } from "#lib/hockey/leagues.ts";
import { VALIDATION_PAGES } from "./pages.ts";

interface Props {
  params: Promise<{ league: string }>;
  children: ReactNode;
}

export default async function ValidationLayout({ params, children }: Props) {
  const league = findLeague((await params).league) ?? notFound();
  const root = `/${league.id}/validation`;
  const below = VALIDATION_PAGES.map(({ path, label }) => ({ href: `${root}/${path}`, label }));
  return (
    <>
      <SubNav label="Validation" items={[{ href: root, label: "Summary" }, ...below]} />
      {children}
    </>
  );
}
