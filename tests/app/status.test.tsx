import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { SetAsideTable } from "#app/status/tables.tsx";

test.each([
  ["/srv/inbox/1.json", "EACCES, open '/srv/home/archive/1.pbp.json.gz'", "1.pbp.json.gz"],
  ["/srv/inbox/2.json", "Differs from /srv/home/archive/3.json", "Differs from 3.json"],
  ["srv/in box/$&.json", "srv/in box/$&.json is not JSON", "$&amp;.json is not JSON"],
])("the public list of files set aside names no folder of the server: %s", (path, cause, shown) => {
  const html = renderToStaticMarkup(<SetAsideTable files={[{ path, cause }]} />);
  expect(html).toContain(shown);
  expect(html).not.toContain("srv");
});
