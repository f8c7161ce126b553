import type { ReactNode } from "react";

interface Props {
  label: string;
  className?: string;
  children: ReactNode;
}

/** The only thing on the site that scrolls sideways. */
export function ScrollRegion({ label, className = "", children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section aria-label={label} tabIndex={0} className={`scroll-region ${className}`}>
      {children}
    </section>
  );
}
