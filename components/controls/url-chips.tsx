"use client";

import type { ReactNode } from "react";
import type { Option } from "./url-select.tsx";
import { type ParamProps, useParam } from "./use-url.ts";

interface Props extends ParamProps {
  options: readonly Option[];
  /** Follows the last chip, on its line. */
  children?: ReactNode;
}

/** A few choices, all in view. */
export function UrlChips({ label, options, children, ...param }: Props) {
  const { shown, choose } = useParam(param);
  return (
    <fieldset aria-label={label} className="col-span-2 flex min-w-0 flex-wrap gap-1.5 font-sans">
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          className="chip"
          aria-pressed={option.value === shown}
          onClick={() => choose(option.value)}
        >
          {option.label}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
