"use client";

import { useEffect, useId, useRef } from "react";
import { Pending } from "#components/layout/link.tsx";
import { type ParamProps, useParam } from "./use-url.ts";

const TYPING_PAUSE_MS = 400;

interface Props extends ParamProps {
  type: "date" | "number";
  min?: string | number;
  max?: string | number;
}

/** Applies a valid value once the typing pauses. */
export function UrlInput({ label, type, min, max, ...param }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const { pending, choose } = useParam(param);

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = param.value;
  }, [param.value]);

  return (
    <div className={type === "number" ? "min-w-0 sm:w-36" : "min-w-0"}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input
        ref={input}
        id={id}
        className="field"
        type={type}
        min={min}
        max={max}
        defaultValue={param.value}
        onChange={({ target }) => {
          clearTimeout(timer.current);
          if (!target.validity.valid) return;
          timer.current = window.setTimeout(() => choose(target.value), TYPING_PAUSE_MS);
        }}
      />
      <Pending active={pending} />
    </div>
  );
}
