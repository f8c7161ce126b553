import { BoardFilterBar } from "#components/board/board-filters.tsx";
import { describeLeader, SUBJECT_WORDS } from "#components/board/board-words.ts";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { Leaderboard } from "#components/board/leaderboard.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { presetsFor, SPECIAL_PRESET } from "#lib/boards/presets.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { noteChanges, readBoardFilters } from "./board-query.ts";
import type { PageContext } from "./league-page.tsx";

/** The API serves longer pages; a browser's would only be slow. */
const LONGEST_PAGE = 200;

/** The page that the three leaderboards share. */
export async function boardPage(context: PageContext, subject: Subject) {
  const { view, league, read } = context;
  const asked = readBoardFilters(context, subject);
  const isSpecial = asked.strength === "pp" || asked.strength === "pk";
  const opening = asked.preset ?? (isSpecial && !asked.columns ? SPECIAL_PRESET : undefined);
  const board = await queryBoard(
    view,
    subject,
    { ...asked, preset: opening, limit: Math.min(asked.limit, LONGEST_PAGE) },
    true,
  );
  noteChanges(read, asked, board);
  const preset = presetsFor(subject, board.hasShifts, asked.strength).find(
    ({ id }) => id === board.filters.preset,
  );
  return (
    <>
      <PageHeader
        title={`${league.name} ${SUBJECT_WORDS[subject].title.toLowerCase()}`}
        lede={preset?.question}
        answer={describeLeader(board)}
      />
      <div className="-mt-2 mb-3">
        <BoardFilterBar board={board} asked={asked} path={`/${league.id}/${subject}`} />
      </div>
      <Leaderboard league={league} board={board} />
      <div className="mt-4 empty:hidden">
        <BootstrapNote firstDate={board.coverage.firstDate} end={await queryBootstrapEnd(view)} />
      </div>
    </>
  );
}
