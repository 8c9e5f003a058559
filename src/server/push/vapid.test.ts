import { expect, test } from "vitest";
import { contactFor, deriveVapidKeys } from "./vapid.ts";

test("a secret gives the same key in every release, or every subscription would stop working", () => {
  expect(deriveVapidKeys("a secret").publicKey).toBe(
    "BBYrnkWiPrWlf0XWcBhO33ePq2DnUmQMQNhzYikGU75zzwRAuuD2u3TumxbRoo0CqzpE0SXep5mkfAWrcnICXfY",
  );
  expect(deriveVapidKeys("another").publicKey).not.toBe(deriveVapidKeys("a secret").publicKey);
});

test("a public site is its own contact", () => {
  expect(contactFor("https://games.school.org:8443")).toBe("https://games.school.org:8443");
});

test.each([
  undefined,
  "null",
  "http://localhost:3000",
  "https://localhost",
  "https://rumpus.local",
  "https://192.168.1.20",
  "https://games.school.org:99999",
])("%s is not given as a contact", (origin) => {
  expect(contactFor(origin)).toBe("https://example.org");
});
