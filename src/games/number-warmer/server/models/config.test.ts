import { expect, test } from "vitest";
import { StartError } from "#server/start-error.ts";
import { readModelConfig } from "./config.ts";

test("blank is unset, and spaces round a value do not matter", () => {
  const env = {
    OPENAI_API_KEY: " key\r",
    OPENAI_MODEL: "",
    OPENAI_BASE_URL: " ",
    ANTHROPIC_API_KEY: " ",
    MODEL_TOKENS_PER_CALL: "",
    MODEL_CALLS_PER_DAY: " 50 ",
  };
  expect(readModelConfig(env)).toEqual({
    accounts: { chatty: { key: "key", model: "gpt-5.6-luna" } },
    caps: { tokensPerCall: 1000, callsPerAddress: 600, callsPerDay: 50 },
  });
});

test.each([
  ["MODEL_CALLS_PER_DAY", "lots"],
  ["MODEL_CALLS_PER_DAY", "-5"],
  ["MODEL_CALLS_PER_ADDRESS", "1.5"],
  ["MODEL_CALLS_PER_ADDRESS", "0000000000"],
  ["MODEL_TOKENS_PER_CALL", "16001"],
  ["OPENAI_BASE_URL", "localhost:11434"],
  ["OPENAI_API_KEY", "sk-one\ntwo"],
])("%s=%j stops the start with one line, which does not repeat it", (name, value) => {
  const read = () => readModelConfig({ OPENAI_API_KEY: "key", [name]: value });
  expect(read).toThrow(StartError);
  expect(read).toThrow(new RegExp(`^${name} (?!.*${value}).*\\.$`));
});
