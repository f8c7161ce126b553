import { renderToStaticMarkup } from "react-dom/server";

/** A league page's HTML, with no server. It reads the database at DATABASE_URL. `query` is an object or a string. */
export async function render(Page, params = {}, query = {}) {
  const page = await Page({
    params: Promise.resolve({ league: "demo", ...params }),
    searchParams: Promise.resolve(Object.fromEntries(new URLSearchParams(query))),
  });
  return renderToStaticMarkup(page);
}

export const textOf = async (Page, params?, query?) =>
  (await render(Page, params, query)).replace(/<[^>]*>/g, " ");
