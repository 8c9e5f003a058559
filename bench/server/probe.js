// Loaded into each server under test, on Bun or Node, so that all are read in the same way.
process.on("message", (question) => {
  if (question === "cpu") {
    const { user, system } = process.cpuUsage();
    process.send?.(user + system);
    return;
  }
  globalThis.gc?.();
  process.send?.(
    question === "memory" ? process.memoryUsage.rss() : process.memoryUsage().heapUsed,
  );
});
process.on("disconnect", () => process.exit());
