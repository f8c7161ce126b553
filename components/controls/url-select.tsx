"use client";

import { useId } from "react";
import { Pending } from "#components/layout/link.tsx";
import { type ParamProps, useParam } from "./use-url.ts";

export interface Option {
  value: string;
  label: string;
}

interface Props extends ParamProps {
  options: readonly Option[];
  /** Takes a whole line on a phone. */
  wide?: boolean;
}

export function UrlSelect({ label, options, wide, ...param }: Props) {
  const id = useId();
  const { shown, pending, choose } = useParam(param);
  return (
    <div className={wide ? "col-span-2 min-w-0" : "min-w-0"}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <select id={id} className="field" value={shown} onChange={(event) => choose(event.target.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Pending active={pending} />
    </div>
  );
}
