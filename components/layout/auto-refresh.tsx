"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Renders the page again every few seconds while it is in view. */
export function AutoRefresh({ seconds }: { seconds: number }) {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || router.refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds]);
  return null;
}
