"use client";

import { parseAsString, useQueryStates } from "nuqs";
import { useTransition } from "react";

/**
 * Reads and writes query parameters, and has the server render the new view. Any change returns to the
 * first page. `requested` runs ahead of the server, so that a control can answer at once.
 */
export function useUrl(names: readonly string[]) {
  const [pending, startTransition] = useTransition();
  const parsers = Object.fromEntries([...names, "page"].map((name) => [name, parseAsString]));
  const [requested, set] = useQueryStates(parsers, { shallow: false, history: "push", startTransition });
  function update(changes: Record<string, string | null>): void {
    const written = set({ page: null, ...changes });
    // The URL is written a tick later, and until then a control would flick back to its old value.
    startTransition(async () => {
      await written;
    });
  }
  return { requested, pending, update };
}

export interface ParamProps {
  /** The query parameter. */
  name: string;
  label: string;
  /** What the server made of the parameter, default included; empty for "no filter". */
  value: string;
  /** Other parameters that a change here makes meaningless. */
  clears?: readonly string[];
  /** Other parameters whose present defaults a change here must write down. */
  keeps?: Record<string, string>;
}

export function useParam({ name, value, clears = [], keeps = {} }: Omit<ParamProps, "label">) {
  const { requested, pending, update } = useUrl([name, ...clears, ...Object.keys(keeps)]);
  const cleared = Object.fromEntries(clears.map((other) => [other, null]));
  return {
    pending,
    shown: pending ? (requested[name] ?? "") : value,
    choose: (next: string) => update({ ...cleared, ...keeps, [name]: next || null }),
  };
}
