import { Children, isValidElement, type ReactNode } from "react";
import type { Heading } from "./contents.tsx";

type Props = { id?: string; children?: ReactNode };

function textOf(node: ReactNode): string {
  const parts = Children.toArray(node);
  return parts.map((part) => (isValidElement<Props>(part) ? textOf(part.props.children) : part)).join("");
}

/** The second-level headings of what an MDX file returned, so that a table of contents cannot go stale. */
export function headingsOf(body: ReactNode): Heading[] {
  return Children.toArray(isValidElement<Props>(body) ? body.props.children : null).flatMap((node) =>
    isValidElement<Props>(node) && node.type === "h2" && node.props.id
      ? { id: node.props.id, text: textOf(node.props.children) }
      : [],
  );
}
