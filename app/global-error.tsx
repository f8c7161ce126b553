"use client";

import "./globals.css";
import type { ComponentProps } from "react";
import PageError from "./error.tsx";

/** For a fault in the root layout, which this replaces. */
export default function GlobalError(props: ComponentProps<typeof PageError>) {
  return (
    <html lang="en">
      <body>
        <title>Error · Slotline</title>
        <main className="page-width">
          <PageError {...props} />
        </main>
      </body>
    </html>
  );
}
