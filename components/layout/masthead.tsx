"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { useState } from "react";
import { Search } from "#components/search/search.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { findLeague, LEAGUES } from "#lib/hockey/leagues.ts";
import { Command } from "./empty-state.tsx";
import { Link } from "./link.tsx";
import { offeredSections, pageHref } from "./navigation.ts";
import { SubNav } from "./sub-nav.tsx";
import { ThemeToggle } from "./theme-toggle.tsx";

export interface PublishedLeague {
  id: LeagueId;
  hasShifts: boolean;
}

/** `published` starts with the league that `/` shows. */
export function Masthead({ published }: { published: readonly PublishedLeague[] }) {
  const pathname = usePathname();
  const [, first, section] = pathname.split("/");
  const query = useSearchParams();
  const asked = findLeague(query.get("league") ?? "");
  // Pages that belong to no league keep the one that the reader came from.
  const [lastId, setLastId] = useState<LeagueId>();
  const named = findLeague(first)?.id ?? (pathname === "/" ? published[0]?.id : undefined);
  if (named && named !== lastId) setLastId(named);
  const league = LEAGUES[named ?? asked?.id ?? lastId ?? published[0]?.id ?? "nhl"];
  const current = published.find(({ id }) => id === league.id);
  // The menu is open on one page only, so following a link closes it.
  const [openOn, setOpenOn] = useState<string>();
  const open = openOn === pathname;
  const close = () => setOpenOn(undefined);

  const here = named ? (section ? `/${section}` : "") : pathname;
  const offered = offeredSections(current?.hasShifts ?? false);
  const atPath = offered.flatMap(({ pages }) => pages).filter(({ path }) => path === here);
  const shownPage = atPath.find(({ param }) => param && query.has(param)) ?? atPath[0];
  const sections = offered.flatMap(({ label, pages }) => {
    const links = pages
      .filter((page) => current || page.siteWide)
      .map((page) => ({ href: pageHref(page, league.id), label: page.label, current: page === shownPage }));
    return links.length > 0 ? { label, links, active: links.some((link) => link.current) } : [];
  });
  const shown = sections.find(({ active, links }) => active && links.length > 1);

  return (
    <header>
      {league.simulated && (
        <p className="bg-ink px-4 py-2 text-center text-xs text-paper">
          <strong className="font-semibold">Simulated league:</strong> every team, player and game is
          invented. For real games, run <Command>npm start -- --live</Command>
        </p>
      )}
      <div className="border-b print:hidden">
        <div className="page-width flex items-center gap-x-1 max-lg:flex-wrap">
          <Link
            href="/"
            className="mr-1.5 flex h-14 sm:h-16 items-center gap-2 font-serif text-xl font-bold tracking-tight max-[360px]:text-lg sm:mr-5"
          >
            <Logo />
            Slotline
          </Link>
          <nav aria-label="League" className="flex text-xs font-semibold">
            {published.map(({ id, hasShifts }) => {
              const same = offeredSections(hasShifts)
                .flatMap(({ pages }) => pages)
                .find(({ path }) => path === `/${section}`);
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
          <nav
            id="sections"
            aria-label="Sections"
            className={`max-lg:order-last max-lg:w-full max-lg:pb-4 lg:mx-3 xl:ml-6 ${open ? "" : "max-lg:hidden"}`}
          >
            <ul className="gap-x-4 whitespace-nowrap lg:flex xl:gap-x-6">
              {sections.map(({ label, links, active }) => (
                <li key={label} className="grid-cols-[6rem_1fr] items-baseline max-lg:grid max-lg:border-t">
                  <Link
                    href={links[0].href}
                    aria-current={active ? "true" : undefined}
                    className="tab py-2.5 text-base font-semibold text-ink max-lg:border-0 lg:py-5 lg:max-xl:text-sm"
                    onNavigate={close}
                  >
                    {label}
                  </Link>
                  {links.length > 1 && (
                    <ul className="flex flex-wrap gap-x-5 lg:hidden">
                      {links.map((link) => (
                        <li key={link.href}>
                          <Link
                            href={link.href}
                            aria-current={link.current ? "page" : undefined}
                            className="tab border-0 py-2.5 text-base aria-[current]:text-accent"
                            onNavigate={close}
                          >
                            {link.label}
                          </Link>
                        </li>
                      ))}
                    </ul>
                  )}
                </li>
              ))}
            </ul>
            <div className="border-t pt-3 lg:hidden">
              <ThemeToggle />
            </div>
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
      </div>
      {shown && (
        <div className="page-width max-lg:hidden print:hidden">
          <SubNav label="In this section" items={shown.links} />
        </div>
      )}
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
