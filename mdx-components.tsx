import type { MDXComponents } from "mdx/types";
import { Link } from "#components/layout/link.tsx";
import { ScrollRegion } from "#components/table/scroll-region.tsx";

const components: MDXComponents = {
  a: ({ href = "", children }) => <Link href={href}>{children}</Link>,
  table: ({ children }) => (
    <ScrollRegion label="Table">
      <table className="prose-table">{children}</table>
    </ScrollRegion>
  ),
};

export function useMDXComponents(): MDXComponents {
  return components;
}
