import type { ReactNode } from "react";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Prose } from "#components/layout/prose.tsx";
import type { League } from "#lib/hockey/league.ts";
import { Contents } from "./contents.tsx";
import { headingsOf } from "./headings.ts";
import type { WriteUp } from "./write-ups.ts";

interface Props {
  league: League;
  writeUp: WriteUp;
  /** In reading order. */
  offered: readonly WriteUp[];
  /** What an MDX file returned. */
  body: ReactNode;
}

export function WriteUpLayout({ league, writeUp, offered, body }: Props) {
  const root = `/${league.id}/methods`;
  const at = offered.indexOf(writeUp);
  const neighbours = [
    { word: "Previous", other: offered[at - 1], className: "" },
    { word: "Next", other: offered[at + 1], className: "ml-auto text-right" },
  ];
  return (
    <article>
      <PageHeader
        eyebrow={
          <>
            <Link href={root} className="link">
              Methods
            </Link>{" "}
            · {writeUp.group}
          </>
        }
        title={writeUp.title}
        lede={writeUp.lede}
      />
      <div className="grid grid-cols-1 gap-x-14 gap-y-8 border-t border-ink pt-6 lg:grid-cols-[minmax(0,1fr)_13rem] lg:pt-8">
        <div className="lg:order-last print:hidden">
          <div className="top-6 max-h-[calc(100svh-3rem)] space-y-6 lg:sticky lg:overflow-y-auto">
            <Contents headings={headingsOf(body)} />
            <nav aria-label="Write-ups" className="max-lg:hidden">
              <p className="eyebrow mb-1">Write-ups</p>
              {offered.map(({ path, label }) => (
                <Link
                  key={path}
                  href={`${root}/${path}`}
                  aria-current={path === writeUp.path ? "page" : undefined}
                  className="block py-0.5 text-sm text-muted hover:text-ink aria-[current]:font-semibold aria-[current]:text-ink"
                >
                  {label}
                </Link>
              ))}
            </nav>
          </div>
        </div>
        <Prose>{body}</Prose>
      </div>
      <nav aria-label="Read on" className="mt-10 flex gap-8 border-t pt-4 print:hidden">
        {neighbours.map(
          ({ word, other, className }) =>
            other && (
              <Link key={word} href={`${root}/${other.path}`} className={`quiet-link ${className}`}>
                <span className="eyebrow block">{word}</span>
                <span className="font-serif text-lg font-semibold">{other.label}</span>
              </Link>
            ),
        )}
      </nav>
    </article>
  );
}
