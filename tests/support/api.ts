import { GET } from "#app/api/v1/[[...path]]/route.ts";
import { csvRows } from "./csv.ts";

/** The API under `/api/v1` and then `prefix`, with no server. It reads the database at DATABASE_URL. */
export function apiAt(prefix = "", csvOptions = {}) {
  function get(address) {
    // A reply's `next` is a whole path.
    const url = new URL(
      address.startsWith("/api") ? address : `/api/v1${prefix}${address}`,
      "http://localhost",
    );
    const path = url.pathname.split("/").slice(3).map(decodeURIComponent);
    return GET(new Request(url), { params: Promise.resolve({ path }) });
  }
  return {
    get,
    json: async (address) => (await get(address)).json(),
    /** `address` has a query already. */
    csv: async (address) => csvRows(await (await get(`${address}&format=csv`)).text(), csvOptions),
  };
}
