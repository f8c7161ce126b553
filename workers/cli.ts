import { Command } from "commander";
import { exitWithError } from "./runtime/exit.ts";
import { manifest } from "./runtime/package.ts";

/** Loads a command's file only when it is the one asked for, which keeps start-up quick. */
function lazy<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<void> }>) {
  return async (...args: Args) => (await load()).run(...args);
}

const program = new Command("slotline")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run "slotline --help" for the commands and their options.')
  .addHelpText(
    "after",
    `
Settings (environment variables):
  SLOTLINE_HOME  where all state is kept (default: .slotline in the working folder)
  DATABASE_URL   use this Postgres in place of the private one
  HOST, PORT     where the site listens (default: 127.0.0.1, 3000)`,
  );

program
  .command("start")
  .description("run the site and the worker; with no data, publish the demo league")
  .option(
    "--archive <path>",
    "import saved feed files from this folder (may be repeated)",
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .action(lazy(() => import("./commands/start.ts")));

program
  .command("import")
  .description("import games and peers' files, and run the pipeline to its end")
  .argument("<path...>", "files or folders")
  .action(lazy(() => import("./commands/import.ts")));

program
  .command("status")
  .description("show how far the data goes, the last and next run, and any failures")
  .option("--json", "print JSON")
  .action(lazy(() => import("./commands/status.ts")));

program
  .command("web")
  .description("run the site alone")
  .action(lazy(() => import("./commands/web.ts")));

program
  .command("worker")
  .description("run the worker alone")
  .action(lazy(() => import("./commands/worker.ts")));

program
  .command("build")
  .description("build the site now, so that the next start does not have to")
  .action(lazy(() => import("./commands/build.ts")));

// A reader that has seen enough, as in `slotline export … | head`, is not a failure.
process.stdout.on("error", (error) => (error.code === "EPIPE" ? process.exit() : exitWithError(error)));
process.stderr.on("error", () => {});

await program.parseAsync().catch(exitWithError);
