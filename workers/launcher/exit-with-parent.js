// Loaded into every child, so that none outlives a parent that was killed outright.
if (process.connected === false) process.exit(1);
process.on("disconnect", () => process.exit(1));
process.channel?.unref();

// Next's own helper processes inherit these options, and must be left to end in their own way.
const position = process.execArgv.indexOf(import.meta.url);
if (position > 0) process.execArgv.splice(position - 1, 2);
