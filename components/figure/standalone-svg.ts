import { wrapText } from "#components/charts/labels.ts";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 24;
const SANS = "Inter, 'Helvetica Neue', Arial, sans-serif";
const SERIF = "'Source Serif 4', Georgia, 'Times New Roman', serif";
const SKIPPED = '[data-export="skip"], .sr-only, button, select, label';

const PAINTS = ["fill", "stroke", "stop-color"];
const COPIED = [
  "opacity",
  "fill-opacity",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const COPIED_FOR_TEXT = ["font-size", "font-weight", "font-style", "text-anchor"];

export interface Caption {
  /** Above the title. */
  scope?: string;
  title: string;
  subtitle?: string;
  footnotes: string[];
}

function element(name: string, attributes: Record<string, string | number>, text?: string): SVGElement {
  const node = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  if (text) node.textContent = text;
  return node;
}

/** Drawing programs do not read `oklab()` or variables, so each colour is painted and read back as hex. */
function colorResolver(): (color: string) => string {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return (color) => {
    if (!canvas || color === "none" || color.startsWith("url(")) return color;
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
    if (alpha < 255) return alpha === 0 ? "none" : `rgba(${red},${green},${blue},${alpha / 255})`;
    return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  };
}

function copyDrawing(drawing: SVGSVGElement, origin: DOMRect, resolve: (color: string) => string): Element {
  const copy = document.importNode(drawing, true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((original, i) => {
    const [style, node] = [getComputedStyle(original), copies[i]];
    const isText = original instanceof SVGTextContentElement;
    for (const name of ["class", "style", "tabindex", "stop-color"]) node.removeAttribute(name);
    for (const name of original instanceof SVGStopElement ? PAINTS : PAINTS.slice(0, 2)) {
      node.setAttribute(name, resolve(style.getPropertyValue(name)));
    }
    for (const name of isText ? [...COPIED, ...COPIED_FOR_TEXT] : COPIED) {
      node.setAttribute(name, style.getPropertyValue(name));
    }
    // Halos need `paint-order`, without which they are drawn over their letters.
    if (isText) node.setAttribute("stroke", "none");
    if (style.display === "none" && original instanceof SVGGraphicsElement)
      node.setAttribute("display", "none");
  });
  const { left, top, width, height } = drawing.getBoundingClientRect();
  const place = { x: left - origin.left, y: top - origin.top, width, height, overflow: "visible" };
  for (const [name, value] of Object.entries(place)) copy.setAttribute(name, String(value));
  return copy;
}

/** The words around the drawings (legends, panel headings), each line where the browser set it. */
function copyWords(body: HTMLElement, origin: DOMRect, resolve: (color: string) => string): Element[] {
  const lines: Element[] = [];
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!parent?.checkVisibility() || parent.closest(`svg, ${SKIPPED}`)) continue;
    const { fontSize, fontWeight, color } = getComputedStyle(parent);
    let line: Element | undefined;
    for (const { 0: word, index } of (node.textContent ?? "").matchAll(/\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, top, height } = range.getBoundingClientRect();
      const y = (top + 0.8 * height - origin.top).toFixed(1);
      if (line?.getAttribute("y") === y) {
        line.append(` ${word}`);
      } else {
        const style = { "font-size": fontSize, "font-weight": fontWeight, fill: resolve(color) };
        line = element("text", { x: left - origin.left, y, ...style }, word);
        lines.push(line);
      }
    }
  }
  return lines;
}

/** Files are for print, so they take the light theme. Nothing is painted before the switch is undone. */
function inLightTheme<T>(read: () => T): T {
  const { dataset } = document.documentElement;
  const theme = dataset.theme;
  dataset.theme = "light";
  try {
    return read();
  } finally {
    if (theme) dataset.theme = theme;
    else delete dataset.theme;
  }
}

/** What `body` shows, under its caption, as a file that needs no style sheet. */
export function standaloneSvg(body: HTMLElement, { scope, title, subtitle, footnotes }: Caption): Blob {
  const origin = body.getBoundingClientRect();
  const resolve = colorResolver();
  const marks = inLightTheme(() => [
    ...[...body.querySelectorAll("svg")]
      .filter((svg) => !svg.ownerSVGElement && !svg.closest(SKIPPED) && svg.checkVisibility())
      .map((svg) => copyDrawing(svg, origin, resolve)),
    ...copyWords(body, origin, resolve),
  ]);

  let y = MARGIN;
  const paragraph = (text: string, size: number, style: Record<string, string | number>) =>
    wrapText(text, origin.width, size).map((line) => {
      y += size * 1.4;
      return element("text", { x: MARGIN, y: y - size * 0.4, "font-size": size, ...style }, line);
    });
  const muted = { fill: "#5a6069" };
  const heading = [
    ...(scope ? paragraph(scope, 12, { ...muted, "font-weight": 600 }) : []),
    ...paragraph(title, 19, { fill: "#181b1f", "font-family": SERIF, "font-weight": 600 }),
    ...(subtitle ? paragraph(subtitle, 13, muted) : []),
  ];
  const chart = element("g", { transform: `translate(${MARGIN} ${y + 14})` });
  chart.append(...marks);
  y += origin.height + 26;
  const footer = footnotes.flatMap((footnote) => paragraph(footnote, 11, muted));

  const [width, height] = [origin.width + 2 * MARGIN, y + MARGIN].map(Math.ceil);
  const file = element("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": SANS });
  const page = element("rect", { width, height, fill: "#ffffff" });
  file.append(element("title", {}, title), page, ...heading, chart, ...footer);
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

/** Enough pixels to print a column-wide chart at 300 dpi. */
const PRINT_SCALE = 3;

export async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PRINT_SCALE, image.height * PRINT_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
