"use client";

import { createContext, use, useEffect, useRef } from "react";
import type { Sheet } from "./sheet.ts";

export interface ChartData {
  label: string;
  read: () => Sheet;
}

/** Offers a chart's data to the figure around it, and returns the way to withdraw it. */
export const FigureDataContext = createContext<((chart: ChartData) => () => void) | null>(null);

/** Lets the figure build its CSV from what is drawn, so that the server sends the data once. */
export function useFigureData(label: string, read: () => Sheet): void {
  const offer = use(FigureDataContext);
  const latest = useRef(read);
  useEffect(() => {
    latest.current = read;
  });
  useEffect(() => offer?.({ label, read: () => latest.current() }), [offer, label]);
}
