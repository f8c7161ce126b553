"use client";

import { useId } from "react";
import { type Changes, type ParamProps, useParam, useUrl } from "./use-url.ts";

export interface Option {
  value: string;
  label: string;
  /** Written to the address in place of the value. */
  changes?: Changes;
}

interface Props extends ParamProps {
  options: readonly Option[];
  /** Takes a whole line on a phone. */
  wide?: boolean;
}

export function UrlSelect({ label, options, wide, ...param }: Props) {
  const id = useId();
  const { shown, choose } = useParam(param);
  const { update } = useUrl();
  const pick = ({ value, changes }: Option) => (changes ? update(changes) : choose(value));
  // A choice elsewhere can clear this one, whose default only the server knows.
  const value = options.some((option) => option.value === shown) ? shown : param.value;
  return (
    <div className={wide ? "col-span-2 min-w-0" : "min-w-0"}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <select
        id={id}
        className="field"
        value={value}
        onChange={({ target }) => pick(options[target.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
