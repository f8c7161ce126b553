"use client";

import { usePathname } from "next/navigation";
import { Link } from "./link.tsx";

interface Item {
  href: string;
  label: string;
  /** By default, the item whose path is the page's. */
  current?: boolean;
}

/** On a phone the tabs are one row that scrolls. */
function bringIntoView(tab: HTMLElement | null) {
  const row = tab?.parentElement;
  if (tab && row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.clientWidth) / 2;
}

export function SubNav({ label, items }: { label: string; items: readonly Item[] }) {
  const pathname = usePathname();
  return (
    <nav aria-label={label}>
      <ul className="flex gap-x-5 border-b whitespace-nowrap max-sm:overflow-x-auto max-sm:overflow-y-hidden sm:flex-wrap sm:gap-x-6">
        {items.map(({ href, label, current = href.split("?")[0] === pathname }) => (
          <li key={href} ref={current ? bringIntoView : undefined}>
            <Link href={href} aria-current={current ? "page" : undefined} className="tab">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
