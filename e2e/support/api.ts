import { csvRows } from "#tests/support/csv.ts";

/** The rows that the API gives for one of a league's tables. */
export async function api(request, path, league = "demo") {
  return (await (await request.get(`/api/v1/${league}/${path}`)).json()).data;
}

/** The same from its CSV, which is not cut into pages. */
export async function apiCsv(request, path, league = "demo") {
  return csvRows(
    await (await request.get(`/api/v1/${league}/${path}${path.includes("?") ? "&" : "?"}format=csv`)).text(),
  );
}
