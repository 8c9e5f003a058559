import { expect, test } from "vitest";
import { parseDomain } from "./cname.ts";

test.each([
  [undefined, "number8.deanlofts.xyz"],
  [" Cards.Example.com\n", "cards.example.com"],
  ["https://cards.example.com/", "cards.example.com"],
  ["", undefined],
  ["None", undefined],
])("the setting %j gives the domain %j", (setting, domain) => {
  expect(parseDomain(setting)).toBe(domain);
});

test.each(["example.com/cards", "two words.com", "cards"])("%j is not a domain", (setting) => {
  expect(() => parseDomain(setting)).toThrow("CNAME must be a domain");
});
