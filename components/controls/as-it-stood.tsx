import { UrlInput } from "./url-input.tsx";

/** Turns a page of standings, odds or ratings back to an earlier day. */
export function AsItStood({ to = "", clears }: { to: string | undefined; clears?: readonly string[] }) {
  return <UrlInput type="date" name="to" label="As it stood on" value={to} clears={clears} />;
}
