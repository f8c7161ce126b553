"use client";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A cookie, so that the server sends the right theme. Choosing the system's own theme forgets the choice. */
function toggleTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (next === system) delete dataset.theme;
  else dataset.theme = next;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `theme=${next}; path=/; samesite=lax; max-age=${next === system ? 0 : YEAR_SECONDS}`;
}

export function ThemeToggle() {
  return (
    <button
      type="button"
      onClick={toggleTheme}
      className="flex h-10 items-center gap-2 text-sm text-muted hover:text-ink lg:-mr-2 lg:ml-2 lg:px-2"
    >
      <svg aria-hidden="true" viewBox="0 0 20 20" className="size-5">
        <circle cx={10} cy={10} r={7.25} fill="none" stroke="currentColor" strokeWidth={1.5} />
        <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
      <span className="lg:sr-only">Switch between light and dark</span>
    </button>
  );
}
