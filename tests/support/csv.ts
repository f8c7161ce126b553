import { parse } from "csv-parse/sync";

/** A CSV's rows by heading. Cells stay text unless `cast` is set. */
export const csvRows = (text: string | Buffer, { cast = false } = {}) =>
  parse(text, { columns: true, bom: true, cast });
