"use client";

import { useEffect, useId, useRef, useState } from "react";
import { Pending } from "#components/layout/link.tsx";
import { type ParamProps, useParam } from "./use-url.ts";

const TYPING_PAUSE_MS = 400;
const EARLIEST_DAY = "1900-01-01";

interface Props extends ParamProps {
  type: "date" | "number";
  min?: number;
  max?: number;
  /** What an empty box means. */
  placeholder?: string;
}

/** Text in the box that is the reader's, not the page's. */
interface Draft {
  text: string;
  state: "unfinished" | "waiting" | "sent";
}

/** Applies a value once the typing pauses or the reader leaves the box. One spell of typing is one step back. */
export function UrlInput({ label, type, min, max, placeholder, ...param }: Props) {
  const id = useId();
  const { asked, shown, choose } = useParam(param);
  const [draft, setDraft] = useState<Draft | null>(null);
  const timer = useRef<number>(undefined);
  /** The queries that this spell of typing has asked for. */
  const written = useRef(new Set<string>());

  function send(text: string) {
    const query = choose(text, written.current.has(location.search));
    if (query !== location.search) written.current.add(query);
    setDraft({ text, state: "sent" });
  }

  function endSpell() {
    clearTimeout(timer.current);
    written.current.clear();
    setDraft(null);
  }

  useEffect(() => {
    addEventListener("popstate", endSpell);
    return () => {
      removeEventListener("popstate", endSpell);
      clearTimeout(timer.current);
    };
  }, []);

  return (
    <div className={type === "number" ? "min-w-0 sm:w-36" : "min-w-0"}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input
        id={id}
        className="field"
        type={type}
        min={type === "date" ? EARLIEST_DAY : min}
        max={max}
        placeholder={placeholder}
        step="any"
        autoComplete="off"
        value={draft && (draft.state !== "sent" || draft.text === asked) ? draft.text : shown}
        onChange={({ target: { value: text, validity } }) => {
          clearTimeout(timer.current);
          // A year passes through 0002 on its way to 2024. A number out of range is sent, for the page to explain.
          const isWhole = type === "date" ? validity.valid : !validity.badInput;
          setDraft({ text, state: isWhole ? "waiting" : "unfinished" });
          if (isWhole) timer.current = window.setTimeout(() => send(text), TYPING_PAUSE_MS);
        }}
        onBlur={({ target }) => {
          if (target.validity.badInput) target.value = shown;
          else if (draft && draft.state !== "sent") send(draft.text);
          endSpell();
        }}
      />
      <Pending active={draft?.state === "waiting"} />
    </div>
  );
}
