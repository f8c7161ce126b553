// Node's network errors, then Postgres's classes for a failed connection, too many clients and a shutdown.
const AWAY_CODE = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|08|53300|57P0)/;
const AWAY_MESSAGE = /^(Connection terminated|timeout exceeded when trying to connect)|is not queryable/;

/** Whether the connection failed, as opposed to the query. */
export function isDatabaseAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return AWAY_CODE.test(code) || AWAY_MESSAGE.test(error.message) || isDatabaseAway(error.cause);
}
