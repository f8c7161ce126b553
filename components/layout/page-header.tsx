import type { ReactNode } from "react";

interface Props {
  eyebrow?: ReactNode;
  title: ReactNode;
  /** A sentence or two on what the page answers. */
  lede?: ReactNode;
  /** The page's main result in a sentence, with no full stop. Only a phone shows it, where controls push the rest down. */
  answer?: string | null;
  children?: ReactNode;
}

export function PageHeader({ eyebrow, title, lede, answer, children }: Props) {
  return (
    <header className="pt-7 pb-6 sm:pt-11 sm:pb-8">
      {eyebrow && <p className="eyebrow mb-2">{eyebrow}</p>}
      <h1 className="max-w-4xl font-serif text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
      {lede && <p className="mt-3 max-w-3xl font-serif text-base text-muted sm:text-lg">{lede}</p>}
      {answer && (
        <p data-answer className="mt-3 font-serif text-lg font-semibold sm:hidden">
          {answer}.
        </p>
      )}
      {children && <div className="mt-6">{children}</div>}
    </header>
  );
}
