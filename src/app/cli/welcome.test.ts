import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { makeWelcome } from "./welcome.ts";

const NETWORKS = [
  { address: "127.0.0.1", family: "IPv4", internal: true },
  { address: "172.17.0.1", family: "IPv4", internal: false },
  { address: "fe80::1", family: "IPv6", internal: false },
  { address: "192.168.1.20", family: "IPv4", internal: false },
];

const welcome = (host, networks = NETWORKS) => makeWelcome({ host, port: 80, data: "d" }, networks);

test("on loopback it says how to let phones in", () => {
  expect(welcome("127.0.0.1")).toMatch(/ready at http:\/\/localhost:80\n.*\n.*--host\.$/);
  expect(welcome("::1")).toContain("http://[::1]:80");
});

test("on the network it shows a QR code of the home address", () => {
  expect(welcome("0.0.0.0")).toContain("http://192.168.1.20:80 or http://172.17.0.1:80");
  expect(welcome("0.0.0.0")).toContain(
    renderUnicodeCompact("http://192.168.1.20:80", { border: 2 }),
  );
});

test("with no network it says so", () => {
  expect(welcome("0.0.0.0", NETWORKS.slice(0, 1))).toContain("on no network");
});
