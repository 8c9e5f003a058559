import { Hono } from "hono";
import { expect, test } from "vitest";
import { addGuards } from "./guards.ts";

async function headersOf(path, env = {}) {
  const app = new Hono();
  addGuards(app, env);
  const { headers } = await app.get("*", (context) => context.text("")).request(path);
  const directives = headers.get("Content-Security-Policy").split("; ");
  const policy = Object.fromEntries(directives.map((each) => each.split(/ (.*)/)));
  return { policy, headers };
}

test("a page may use nothing inline and nothing from another origin", async () => {
  expect((await headersOf("/page.svg")).policy).toEqual({
    "default-src": "'self'",
    "img-src": "'self' data:",
    "style-src": "'self'",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'none'",
  });
});

test("a picture may hold its own styles", async () => {
  expect((await headersOf("/assets/train.svg")).policy["style-src"]).toBe("'unsafe-inline'");
});

test.each([
  [{ FRAME_ANCESTORS: " " }, "'none'", "DENY", "same-origin"],
  [{ SPACE_ID: "me/den" }, "https://huggingface.co", null, "cross-origin"],
  [
    { FRAME_ANCESTORS: "School.test/games, http://den.local:8080" },
    "https://school.test http://den.local:8080",
    null,
    "cross-origin",
  ],
])("with %j, %s may frame the page", async (env, ancestors, frameOptions, resourcePolicy) => {
  const { policy, headers } = await headersOf("/", env);
  expect(policy["frame-ancestors"]).toBe(ancestors);
  expect(headers.get("X-Frame-Options")).toBe(frameOptions);
  expect(headers.get("Cross-Origin-Resource-Policy")).toBe(resourcePolicy);
});
