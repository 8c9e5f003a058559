// Preloaded into a server, so that a test can ask for the size of its heap.
import { heapStats } from "bun:jsc";

process.on("SIGUSR2", () => {
  Bun.gc(true);
  const { heapSize, objectCount, objectTypeCounts } = heapStats();
  const heap = {
    bytes: heapSize,
    objects: objectCount,
    timers: objectTypeCounts.Timeout,
    resident: process.memoryUsage.rss(),
  };
  console.error(`heap ${JSON.stringify(heap)}`);
});
