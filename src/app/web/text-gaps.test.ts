// A sentence whose gap is not filled shows "undefined", or throws. The compiler checks a sentence's
// key but cannot read a JSON file's text, so this asks it what data each call passes.

import { resolve } from "node:path";
import { parse } from "@messageformat/parser";
import { isCallExpression } from "typescript/ast/is";
import { API } from "typescript/async";
import { afterAll, expect, test } from "vitest";

const ENGLISH = import.meta.glob("../../**/text/en.json", { import: "default", eager: true });

/** The callees that name a sentence, with the group in which each looks for it. */
const GROUPS = { t: "", shared: "", "t.room": "room.", refuse: "refusal." };

const api = new API({ cwd: resolve() });
afterAll(() => api.close());
const snapshot = await api.createSnapshot({ openProjects: [resolve("tsconfig.json")] });
const [{ program, checker }] = snapshot.getProjects();

const gaps = (tokens) =>
  tokens.flatMap(({ arg = [], cases = [] }) => [arg, gaps(cases.flatMap((c) => c.tokens))].flat());

/** Of a game's file, in its own catalogue and the shared one. Of any other file, in them all. */
function gapsOf(key, file) {
  const game = /\/games\/[^/]+\//.exec(file)?.[0] ?? "/";
  return Object.entries(ENGLISH)
    .filter(([path]) => path.includes(game) || !path.includes("/games/"))
    .map(([, words]) => key.split(".").reduce((group, name) => group?.[name], words))
    .flatMap((sentence) => (typeof sentence === "string" ? gaps(parse(sentence)) : []));
}

function callsIn(node, found = []) {
  if (isCallExpression(node) && Object.hasOwn(GROUPS, node.expression.getText())) found.push(node);
  node.forEachChild((child) => void callsIn(child, found));
  return found;
}

async function typesOf(node) {
  const type = node && (await checker.getTypeAtLocation(node));
  if (!type) return [];
  return type.isUnionType() ? type.getTypes() : [type];
}

/** Where key and data are both unions, it is enough that one kind of data fills the gap. */
async function unfilledGaps(call, file) {
  const group = GROUPS[call.expression.getText()];
  const keys = (await typesOf(call.arguments[0])).map(({ value }) => group + value);
  const wanted = keys.flatMap((key) => gapsOf(key, file).map((gap) => ({ key, gap })));
  if (wanted.length === 0) return [];
  const passed = new Set();
  for (const type of await typesOf(call.arguments[1])) {
    // A refusal's data can have any names, so it is checked where it is made.
    if ((await checker.getIndexInfosOfType(type)).length > 0) return [];
    for (const { name } of await checker.getPropertiesOfType(type)) passed.add(name);
  }
  return wanted.filter(({ gap }) => !passed.has(gap)).map((each) => ({ file, ...each }));
}

test("every call passes the data that its sentence has gaps for", async () => {
  const files = (await program.getSourceFileNames()).filter(
    (file) => /\/src\/.+\.tsx?$/.test(file) && !file.includes("/node_modules/"),
  );
  const checks = [];
  for (const file of files) {
    const calls = callsIn(await program.getSourceFile(file));
    checks.push(...calls.map((call) => unfilledGaps(call, file)));
  }
  expect(checks.length).toBeGreaterThan(1000);
  expect((await Promise.all(checks)).flat()).toEqual([]);
});
