/** Something the operator can put right. It is shown as one line, with no stack trace. */
export class OperatorError extends Error {
  override name = "OperatorError";
}
