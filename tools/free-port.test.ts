import { expect, test } from "vitest";
import { freePort } from "./free-port.ts";

const hold = (port) => Bun.listen({ hostname: "127.0.0.1", port, socket: { data() {} } });

test("ports differ though none is bound yet, and are not the system's to hand out", () => {
  const ports = Array.from({ length: 100 }, freePort);
  expect(new Set(ports).size).toBe(100);
  expect(Math.max(...ports)).toBeLessThan(32_768);
});

test("a port in use is passed over", () => {
  using taken = hold(freePort());
  expect(Array.from({ length: 2000 }, freePort)).not.toContain(taken.port);
});
