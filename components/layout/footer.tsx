import { listWords } from "#lib/format/format.ts";
import { REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { Link } from "./link.tsx";

const OWNERS = listWords(REAL_LEAGUES.map(({ name }) => `the ${name}`));

export function Footer() {
  return (
    <footer className="mt-20 border-t bg-wash py-10 text-sm text-muted print:hidden">
      <div className="page-width grid gap-x-12 gap-y-6 md:grid-cols-[2fr_2fr_1fr]">
        <div>
          <p className="font-serif text-lg font-semibold text-ink">Slotline</p>
          <p className="mt-1 max-w-sm">
            Expected goals for hockey. A shot is valued from what was known before the puck left the stick.
          </p>
        </div>
        <p className="max-w-md text-xs">
          Play-by-play belongs to {OWNERS}, which do not endorse this site. Comparisons draw on figures
          published by MoneyPuck.com and Natural Stat Trick, credited where they appear. Set in Source Serif
          and Inter.
        </p>
        <ul className="space-y-1.5">
          <li>
            <Link href="/glossary" className="link">
              Glossary
            </Link>
          </li>
          <li>
            <Link href="/data" className="link">
              Download the data
            </Link>
          </li>
          <li>
            <a href="/api/v1/openapi.json" className="link">
              Data API
            </a>
          </li>
          <li>
            <Link href="/status" className="link">
              Site status
            </Link>
          </li>
        </ul>
      </div>
    </footer>
  );
}
