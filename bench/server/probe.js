// Loaded into each server under test, on Bun or Node, so that all are read in the same way.
process.on("message", (question) => {
  if (question === "memory") globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  process.send?.(question === "memory" ? process.memoryUsage.rss() : user + system);
});
process.on("disconnect", () => process.exit());
