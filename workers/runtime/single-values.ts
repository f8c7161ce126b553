import type { Command } from "commander";
import { OperatorError } from "./operator-error.ts";

/**
 * Refuses an option that is blank, as an unset shell variable leaves it, or given two values. Either would
 * otherwise quietly select something that was not asked for. Options with a parser of their own are left to it.
 */
export function requireSingleValues(command: Command): void {
  for (const option of command.options.filter(({ required, parseArg }) => required && !parseArg)) {
    option.argParser((value: string, earlier: string) => {
      if (value.trim() === "")
        throw new OperatorError(`${option.long} is blank: give it a value, or leave it out.`);
      if (command.getOptionValueSource(option.attributeName()) === "cli" && value !== earlier) {
        throw new OperatorError(`${option.long} is given more than once.`);
      }
      return value;
    });
  }
}
