"use client";

import { type ReactNode, useCallback, useId, useRef, useState } from "react";
import { download, downloadCsv, fileName, wordsOf } from "./download.ts";
import { EmbedPanel, PageLink } from "./embed-panel.tsx";
import { useEmbeddedChart } from "./embedding.tsx";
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
  /** Names the chart in its embed's address, so it is unique on the page and never changes. By default, the subtitle's words. */
  id?: string;
  children: ReactNode;
}

export function Figure({ title, subtitle, note, aside, csv, id, children }: Props) {
  const titleId = useId();
  const figure = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const provenance = useProvenance();
  const footnotes = [note, provenance && sourceLine(provenance)].filter((line) => typeof line === "string");
  const scope = provenance?.scope?.words;
  const chart = id ?? wordsOf((subtitle ?? title).replace(/\d/g, "")).join("-");
  const embedded = useEmbeddedChart();
  const [embedSize, setEmbedSize] = useState<{ width: number; height: number }>();

  const [charts, setCharts] = useState<ChartData[]>([]);
  const offer = useCallback((data: ChartData) => {
    setCharts((others) => [...others, data]);
    return () => setCharts((all) => all.filter((other) => other !== data));
  }, []);
  if (embedded && embedded !== chart) return null;

  function toggleEmbed() {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = figure.current ?? {};
    setEmbedSize(embedSize ? undefined : { width, height });
  }

  async function save(format: "CSV" | "SVG" | "PNG") {
    const name = fileName(title, provenance);
    if (format === "CSV") {
      const sheet = csv
        ? { header: Object.keys(csv[0] ?? {}), rows: csv.map(Object.values) }
        : mergeSheets(charts.map(({ label, read }) => ({ label, ...read() })));
      const caption = subtitle ? `${title.replace(/\.$/, "")}. ${subtitle}` : title;
      return downloadCsv(captioned(sheet, caption, provenance), name);
    }
    const { rasterise, standaloneSvg } = await import("./standalone-svg.ts");
    if (!body.current) return;
    const svg = standaloneSvg(body.current, { scope, title, subtitle, footnotes });
    download(format === "SVG" ? svg : await rasterise(svg), name, format.toLowerCase());
  }

  return (
    <figure
      ref={figure}
      data-figure={chart}
      data-embedded={embedded ?? undefined}
      aria-labelledby={titleId}
      className="flex min-w-0 flex-col font-sans"
    >
      <figcaption className="mb-4 max-w-3xl">
        {embedded && <p className="mb-1 text-xs font-semibold text-muted">{scope}</p>}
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
        <p className="max-w-full grow basis-64 text-balance">{provenance && sourceLine(provenance)}</p>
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
          {embedded ? (
            <PageLink />
          ) : (
            <button
              type="button"
              className="text-button"
              aria-expanded={Boolean(embedSize)}
              onClick={toggleEmbed}
            >
              Embed
            </button>
          )}
        </div>
      </div>
      {embedSize && <EmbedPanel chart={chart} title={title} size={embedSize} />}
    </figure>
  );
}
