// Loaded into every child, so that none outlives a parent that was killed outright.
process.on("disconnect", () => process.exit(1));
process.channel?.unref();
