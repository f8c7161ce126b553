"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { useState } from "react";
import { Search } from "#components/search/search.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { findLeague, LEAGUES } from "#lib/hockey/leagues.ts";
import { Command } from "./empty-state.tsx";
import { Link } from "./link.tsx";
import { offeredSections } from "./navigation.ts";
import { ThemeToggle } from "./theme-toggle.tsx";

export interface PublishedLeague {
  id: LeagueId;
  hasShifts: boolean;
}

/** `published` starts with the league that `/` shows. */
export function Masthead({ published }: { published: readonly PublishedLeague[] }) {
  const pathname = usePathname();
  const [, first, section] = pathname.split("/");
  const asked = findLeague(useSearchParams().get("league") ?? "");
  // Pages that belong to no league keep the one that the reader came from.
  const [lastId, setLastId] = useState<LeagueId>();
  const named = findLeague(first)?.id ?? (pathname === "/" ? published[0]?.id : undefined);
  if (named && named !== lastId) setLastId(named);
  const league = LEAGUES[named ?? asked?.id ?? lastId ?? published[0]?.id ?? "nhl"];
  const current = published.find(({ id }) => id === league.id);
  // The menu is open on one page only, so following a link closes it.
  const [openOn, setOpenOn] = useState<string>();
  const open = openOn === pathname;

  return (
    <header>
      {league.simulated && (
        <p className="bg-ink px-4 py-2 text-center text-xs text-paper">
          <strong className="font-semibold">Simulated league:</strong> every team, player and game is
          invented. For real games, run <Command>npm start -- --live</Command>
        </p>
      )}
      <div className="border-b print:hidden">
        <div className="page-width">
          <div className="flex h-14 items-center gap-1 sm:h-16">
            <Link
              href="/"
              className="mr-1.5 flex items-center gap-2 font-serif text-xl font-bold tracking-tight max-[360px]:text-lg sm:mr-5"
            >
              <Logo />
              Slotline
            </Link>
            <nav aria-label="League" className="flex text-xs font-semibold">
              {published.map(({ id, hasShifts }) => {
                const same = offeredSections(hasShifts).find(({ path }) => path === `/${section}`);
                return (
                  <Link
                    key={id}
                    href={`/${id}${id === league.id ? "" : (same?.path ?? "")}`}
                    aria-current={id === league.id ? "true" : undefined}
                    className="rounded-full px-2 py-1.5 text-muted hover:text-ink aria-[current]:bg-ink aria-[current]:text-paper max-[360px]:px-1 sm:px-3"
                  >
                    {LEAGUES[id].name}
                  </Link>
                );
              })}
            </nav>
            <span className="mr-auto" />
            {current && <Search league={league.id} />}
            <span className="max-lg:hidden">
              <ThemeToggle />
            </span>
            <button
              type="button"
              aria-label="Menu"
              aria-expanded={open}
              aria-controls="sections"
              className="-mr-2 grid size-10 shrink-0 place-items-center lg:hidden"
              onClick={() => setOpenOn(open ? undefined : pathname)}
            >
              <svg
                aria-hidden="true"
                viewBox="0 0 20 20"
                className="size-5"
                stroke="currentColor"
                strokeWidth={1.6}
              >
                <path d={open ? "m4 4 12 12M16 4 4 16" : "M2 5h16M2 10h16M2 15h16"} />
              </svg>
            </button>
          </div>
          <nav id="sections" aria-label="Sections" className={open ? "max-lg:pb-4" : "max-lg:hidden"}>
            <ul className="grid grid-cols-2 gap-x-6 sm:grid-cols-4 lg:flex">
              {[
                { href: current ? `/${league.id}` : "/", label: "Overview", active: named && !section },
                ...(current ? offeredSections(current.hasShifts) : []).map(({ path, label }) => ({
                  href: `/${league.id}${path}`,
                  label,
                  active: named && path === `/${section}`,
                })),
                { href: `/glossary?league=${league.id}`, label: "Glossary", active: first === "glossary" },
              ].map(({ href, label, active }) => (
                <li key={href} className="lg:last:ml-auto">
                  <Link
                    href={href}
                    aria-current={active ? "page" : undefined}
                    className="tab max-lg:mb-0 max-lg:border-b max-lg:py-2.5 max-lg:text-base max-lg:not-aria-[current]:border-rule"
                    onNavigate={() => setOpenOn(undefined)}
                  >
                    {label}
                  </Link>
                </li>
              ))}
            </ul>
            <div className="mt-3 lg:hidden">
              <ThemeToggle />
            </div>
          </nav>
        </div>
      </div>
    </header>
  );
}

/** The slot: the home-plate area in front of the net, cut by the line that it is named for. */
function Logo() {
  return (
    <svg aria-hidden="true" viewBox="0 0 20 20" className="size-5 fill-accent max-[400px]:hidden">
      <path d="M9.2 1H8L1 10v9h8.2zM10.8 1H12l7 9v9h-8.2z" />
    </svg>
  );
}
