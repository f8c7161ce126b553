"use client";

import { type KeyboardEvent, useEffect, useId, useState } from "react";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { SearchHit } from "./hit.ts";

export interface SearchScope {
  league: LeagueId;
  /** The other leagues too, after this one. */
  everyLeague?: boolean;
  /** Only these kinds of hit. */
  kinds?: readonly SearchHit["kind"][];
}

/** The state of a combobox over the search endpoint, after the WAI-ARIA pattern. */
export function useSearch(
  { league, everyLeague = false, kinds = [] }: SearchScope,
  onPick: (hit: SearchHit) => void,
) {
  const listId = useId();
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState<{ query: string; hits: SearchHit[] | null }>({ query: "", hits: [] });
  const [active, setActive] = useState(0);
  // Enter, pressed before the answer to the last keystroke, waits for it.
  const [entered, setEntered] = useState(false);
  const query = text.trim();
  const address = `/api/search?${new URLSearchParams({ league, everyLeague: String(everyLeague), q: query, kinds: kinds.join(",") })}`;

  useEffect(() => {
    if (!query) return;
    let wanted = true;
    fetch(address)
      .then((reply) => (reply.ok ? reply.json() : null))
      .catch(() => null)
      .then((hits) => {
        if (!wanted) return;
        setAnswer({ query, hits });
        setActive(0);
      });
    return () => {
      wanted = false;
    };
  }, [address, query]);

  const hits = (query && answer.hits) || [];
  const settled = answer.query === query;
  function type(typed: string) {
    setText(typed);
    setEntered(false);
  }
  function pick(hit: SearchHit) {
    setText("");
    setAnswer({ query: "", hits: [] });
    onPick(hit);
  }
  useEffect(() => {
    if (!entered || !settled) return;
    setEntered(false);
    if (hits[active]) pick(hits[active]);
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && hits.length > 0) setActive((active + step + hits.length) % hits.length);
    if (event.key === "Enter") setEntered(query !== "");
    if (event.key === "Escape") type("");
    if (step || event.key === "Enter") event.preventDefault();
  }

  const nothing = answer.hits
    ? `Nothing matches “${query}”.`
    : "Search is not answering. Try again in a moment.";
  return {
    list: {
      id: listId,
      hits,
      active,
      pick,
      setActive,
      message: query && settled && hits.length === 0 ? nothing : "",
    },
    clear: () => type(""),
    input: {
      type: "text",
      role: "combobox",
      value: text,
      maxLength: 60,
      autoComplete: "off",
      autoCorrect: "off",
      spellCheck: false,
      "aria-autocomplete": "list",
      "aria-expanded": hits.length > 0,
      "aria-controls": listId,
      "aria-activedescendant": hits.length > 0 ? `${listId}-${active}` : undefined,
      onChange: (event: { target: HTMLInputElement }) => type(event.target.value),
      onKeyDown,
    } as const,
  };
}
