"use client";

import { type ReactNode, useCallback, useId, useRef, useState } from "react";
import { download, downloadCsv } from "./download.ts";
import { type ChartData, FigureDataContext } from "./figure-data.ts";
import { sourceLine, useProvenance } from "./provenance.tsx";
import { type Cell, captioned, mergeSheets } from "./sheet.ts";

interface Props {
  /** States what the chart shows: "Colorado controlled play", not "xG by team". */
  title: string;
  /** What is measured, over what, in what unit. */
  subtitle?: string;
  /** Small print, such as what a band means. */
  note?: string;
  /** Controls or a verdict, between caption and chart. Not exported. */
  aside?: ReactNode;
  /** The data behind a drawing of your own, a record for each row. The kit's charts supply theirs. */
  csv?: readonly Record<string, Cell>[];
  id?: string;
  children: ReactNode;
}

export function Figure({ title, subtitle, note, aside, csv, id, children }: Props) {
  const titleId = useId();
  const body = useRef<HTMLDivElement>(null);
  const provenance = useProvenance();
  const footnotes = [note, provenance && sourceLine(provenance)].filter((line) => typeof line === "string");

  const [charts, setCharts] = useState<ChartData[]>([]);
  const offer = useCallback((chart: ChartData) => {
    setCharts((others) => [...others, chart]);
    return () => setCharts((all) => all.filter((other) => other !== chart));
  }, []);

  async function save(format: "CSV" | "SVG" | "PNG") {
    if (format === "CSV") {
      const sheet = csv
        ? { header: Object.keys(csv[0] ?? {}), rows: csv.map(Object.values) }
        : mergeSheets(charts.map(({ label, read }) => ({ label, ...read() })));
      const caption = subtitle ? `${title.replace(/\.$/, "")}. ${subtitle}` : title;
      return downloadCsv(captioned(sheet, caption, provenance), title);
    }
    const { rasterise, standaloneSvg } = await import("./standalone-svg.ts");
    if (!body.current) return;
    const svg = standaloneSvg(body.current, { title, subtitle, footnotes });
    download(format === "SVG" ? svg : await rasterise(svg), title, format.toLowerCase());
  }

  return (
    <figure id={id} aria-labelledby={titleId} className="flex min-w-0 flex-col font-sans">
      <figcaption className="mb-4 max-w-3xl">
        <p id={titleId} className="font-serif text-lg font-semibold">
          {title}
        </p>
        {subtitle && <p className="mt-0.5 text-sm text-muted">{subtitle}</p>}
      </figcaption>
      {aside && <div className="mb-4">{aside}</div>}
      <div ref={body} className="space-y-3">
        <FigureDataContext value={offer}>{children}</FigureDataContext>
      </div>
      {note && <p className="mt-3 max-w-3xl text-xs text-muted">{note}</p>}
      <div className={`flex flex-wrap items-baseline gap-x-4 text-xs text-muted ${note ? "" : "mt-3"}`}>
        <p className="max-w-full grow basis-48 text-balance">{provenance && sourceLine(provenance)}</p>
        <div className="ml-auto flex gap-2.5 print:hidden">
          {(["CSV", "SVG", "PNG"] as const).map((format) => (
            <button
              key={format}
              type="button"
              aria-label={`Download ${format}`}
              className={
                format !== "CSV" || csv || charts.length > 0 ? "text-button" : "text-button invisible"
              }
              onClick={() => save(format)}
            >
              {format}
            </button>
          ))}
        </div>
      </div>
    </figure>
  );
}
