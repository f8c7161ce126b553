"use client";

import { useEffect, useState } from "react";

export interface Heading {
  id: string;
  text: string;
}

/** A heading counts as reached once it is in this top share of the window. */
const READING_LINE = 0.3;

/** A page's headings, with the section being read marked. */
export function Contents({ headings }: { headings: readonly Heading[] }) {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    function follow() {
      const topOf = (id: string) => document.getElementById(id)?.getBoundingClientRect().top ?? innerHeight;
      // A short last section can never be scrolled up to the line.
      const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
      const line = atEnd ? innerHeight : READING_LINE * innerHeight;
      const asked = headings.find(
        ({ id }) => location.hash === `#${id}` && topOf(id) >= 0 && topOf(id) < line,
      );
      setCurrent((asked ?? headings.findLast(({ id }) => topOf(id) < line))?.id);
    }
    follow();
    const listening = new AbortController();
    for (const event of ["scroll", "hashchange"])
      addEventListener(event, follow, { signal: listening.signal });
    return () => listening.abort();
  }, [headings]);

  return (
    <nav aria-label="On this page">
      <p className="eyebrow mb-2">On this page</p>
      <ol className="text-sm">
        {headings.map(({ id, text }) => (
          <li key={id}>
            <a
              href={`#${id}`}
              aria-current={id === current ? "location" : undefined}
              className="block border-l-2 py-1 pl-3 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
