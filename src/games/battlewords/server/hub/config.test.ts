import { expect, test } from "vitest";
import { StartError } from "#server/start-error.ts";
import { publicOrigin, readHubConfig } from "./config.ts";

const SET = { HF_TOKEN: "hf_abc", HF_REPO_ID: "Surn/Storage" };
const read = (env, hasOwnSecret = true) => readHubConfig({ env, hasOwnSecret });

test.each([{}, { HF_TOKEN: "for another program" }, { HF_API_TOKEN: "hf_abc", HF_REPO_ID: " " }])(
  "a server with %o has no dataset",
  (env) => expect(read(env, false)).toBeUndefined(),
);

test.each([
  " Surn/Storage\n",
  "datasets/Surn/Storage",
  "Surn/Storage/",
  "huggingface.co/datasets/Surn/Storage",
  "https://huggingface.co/datasets/Surn/Storage/tree/main?x=1",
])("the dataset can be given as %j", (HF_REPO_ID) => {
  const settings = { endpoint: "https://huggingface.co", repo: "Surn/Storage", token: "hf_abc" };
  expect(read({ ...SET, HF_REPO_ID, HF_ENDPOINT: "" })).toEqual(settings);
});

test("HF_API_TOKEN stands in for a blank HF_TOKEN, and HF_ENDPOINT names another Hub", () => {
  const env = { ...SET, HF_TOKEN: "", HF_API_TOKEN: " hf_x\n", HF_ENDPOINT: "http://hub.test/" };
  expect(read(env)).toMatchObject({ token: "hf_x", endpoint: "http://hub.test" });
});

test.each([
  [{ HF_TOKEN: " " }, /needs HF_TOKEN/],
  [{ HF_TOKEN: "password" }, /begins hf_/],
  [{ HF_REPO_ID: "hf_pastedHereByMistake" }, /^HF_REPO_ID must name a dataset, as owner\/name\.$/],
  [{ HF_REPO_ID: "datasets/Storage" }, /owner\/name/],
  [{ HF_REPO_ID: "Surn/.." }, /owner\/name/],
  [{ HF_REPO_ID: "https://huggingface.co/spaces/Surn/BattleWords" }, /must name a dataset/],
  [{ HF_ENDPOINT: "hub.test" }, /HF_ENDPOINT/],
])("%o stops the start", (env, advice) => {
  expect(() => read({ ...SET, ...env })).toThrow(StartError);
  expect(() => read({ ...SET, ...env })).toThrow(advice);
});

test("a dataset needs a secret that outlives the disk", () => {
  expect(() => read(SET, false)).toThrow(/needs RUMPUS_SECRET/);
});

test.each([
  ["Surn/BattleWords", "https://surn-battlewords.hf.space"],
  ["https://huggingface.co/spaces/Ann_B/Words.v2", "https://ann-b-words-v2.hf.space"],
  ["https://surn-battlewords.hf.space/", "https://surn-battlewords.hf.space"],
  [" ", undefined],
])("the Space %j is at %s", (SPACE_NAME, origin) => {
  expect(publicOrigin({ SPACE_NAME })).toBe(origin);
});

test("a Space needs its owner", () => {
  expect(() => publicOrigin({ SPACE_NAME: "BattleWords" })).toThrow(StartError);
});
