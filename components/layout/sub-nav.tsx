"use client";

import { usePathname } from "next/navigation";
import { Link } from "./link.tsx";

interface Item {
  href: string;
  label: string;
  /** By default, the item whose path is the page's. */
  current?: boolean;
}

export function SubNav({ label, items }: { label: string; items: readonly Item[] }) {
  const pathname = usePathname();
  return (
    <nav aria-label={label}>
      <ul className="flex flex-wrap gap-x-5 border-b sm:gap-x-6">
        {items.map(({ href, label, current = href.split("?")[0] === pathname }) => (
          <li key={href}>
            <Link href={href} aria-current={current ? "page" : undefined} className="tab">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
