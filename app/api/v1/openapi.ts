import { z } from "zod";
import { MAX_PAGE_SIZE } from "#lib/boards/filters.ts";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { GAME_TABLES } from "#lib/site/tables/registry.ts";
import { FILE_FORMATS } from "./download.ts";
import type { Endpoint } from "./endpoint.ts";
import { ENDPOINTS } from "./endpoints.ts";
import { commonParams, MAX_CSV_ROWS } from "./paging.ts";

const errorBody = z.object({ error: z.string(), parameter: z.string().optional() });

function pageOf(row: z.ZodObject) {
  return z.looseObject({
    league: z.enum(LEAGUE_IDS).optional(),
    source: z.string().optional().describe("Whose data it is, or simulated."),
    release: z.string().optional().describe("The model version."),
    lastGameDate: z.iso.date().optional(),
    page: z.int(),
    limit: z.int(),
    total: z.int(),
    next: z.string().nullable().describe("The next page's address."),
    data: z.array(row),
  });
}

function jsonSchema(schema: z.ZodType, io: "input" | "output" = "output") {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function parametersOf({ path, query }: Endpoint) {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: jsonSchema(name === "league" ? z.enum(LEAGUE_IDS) : z.string()),
  }));
  const inQuery = Object.entries<z.ZodType>({ ...query.shape, ...commonParams.shape }).map(
    ([name, field]) => {
      const absent = field.safeParse(undefined);
      const { description, ...schema } = jsonSchema(field, "input");
      const fallback =
        schema.type === "string" && absent.data !== undefined ? String(absent.data) : absent.data;
      return {
        name,
        in: "query",
        required: !absent.success,
        description,
        schema: { ...schema, default: fallback },
      };
    },
  );
  return [...inPath, ...inQuery];
}

function operationOf(endpoint: Endpoint) {
  const failure = (description: string) => ({
    description,
    content: { "application/json": { schema: { $ref: "#/components/schemas/Error" } } },
  });
  return {
    operationId: endpoint.path.replace("/{league}", "").slice(1).replace(/[{}]/g, "").replace(/\W/g, "_"),
    summary: endpoint.summary,
    parameters: parametersOf(endpoint),
    responses: {
      200: {
        description: "One page of rows.",
        content: {
          "application/json": { schema: jsonSchema(pageOf(endpoint.row)) },
          "text/csv": { schema: { type: "string" } },
          [FILE_FORMATS.parquet.mediaType]: {},
        },
      },
      400: failure("A parameter is unknown or wrong. The body names it."),
      404: failure("The path names nothing that is published."),
      503: failure("The database is not answering, or an upgrade is computing a changed study again."),
    },
  };
}

export function openApiDocument() {
  return {
    openapi: "3.1.0",
    info: {
      title: "Slotline",
      version: "1",
      description: `Read-only hockey data. A page holds at most ${MAX_PAGE_SIZE} rows as JSON, or ${MAX_CSV_ROWS} as CSV or Parquet. With no limit, a file of ${GAME_TABLES.map(({ name }) => name).join(", ")} holds every row.`,
    },
    servers: [{ url: "/api/v1" }],
    paths: Object.fromEntries(ENDPOINTS.map((endpoint) => [endpoint.path, { get: operationOf(endpoint) }])),
    components: { schemas: { Error: jsonSchema(errorBody) } },
  };
}
