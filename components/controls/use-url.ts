"use client";

import { createContext, use } from "react";

/** New values of query parameters. Null removes one. */
export type Changes = Record<string, string | null>;

export interface UpdateOptions {
  /** Defaults to write down with the change, unless the address has any of them already. */
  keeps?: Record<string, string>;
  /** Takes the place of the present entry in the browser's history. */
  replace?: boolean;
  /** For a change that the browser can show by itself, from `requested`. The server is not asked. */
  inPlace?: boolean;
}

interface Url {
  /** The query that the page on screen was made from. */
  current: URLSearchParams;
  /** The query with every choice made so far. It runs ahead of the server, so that a control can answer at once. */
  requested: URLSearchParams;
  pending: boolean;
  /** Has the server render the changed view, on its first page. Returns the query that it asked for. */
  update(changes: Changes, options?: UpdateOptions): string;
}

const NO_QUERY = new URLSearchParams();

export const UrlContext = createContext<Url>({
  current: NO_QUERY,
  requested: NO_QUERY,
  pending: false,
  update: () => "",
});

export const useUrl = () => use(UrlContext);

export interface ParamProps extends Pick<UpdateOptions, "keeps"> {
  /** The query parameter. */
  name: string;
  label: string;
  /** What the server made of the parameter, default included; empty for "no filter". */
  value: string;
  /** Other parameters that a change here makes meaningless. */
  clears?: readonly string[];
}

export function useParam({ name, value, clears = [], keeps }: Omit<ParamProps, "label">) {
  const { current, requested, update } = useUrl();
  const cleared = Object.fromEntries(clears.map((other) => [other, null]));
  const asked = requested.get(name) ?? "";
  return {
    asked,
    shown: requested.get(name) === current.get(name) ? value : asked,
    choose: (next: string, replace?: boolean) =>
      update({ ...cleared, [name]: next || null }, { keeps, replace }),
  };
}
