import { Command } from "commander";
import type { Result } from "#engine/result.ts";
import { wait } from "#engine/room/live-environment.ts";
import type { EnvVars } from "#server/served-game.ts";
import { MODELS } from "../../opponents.ts";
import type { View } from "../../rules/game.ts";
import type { ModelAnswer } from "./answer.ts";
import { keysIn, PROVIDERS, readModelConfig } from "./config.ts";
import { explainFault, type ModelFault } from "./fault.ts";
import { ModelPlayer, TURN_LIMIT } from "./player.ts";
import type { Timers } from "./watchdog.ts";

const NEW_GAME: View = { tricky: false, first: 0, guesses: [] };

type Print = (line: string) => void;

/** `rumpus number-warmer check`. It opens no database, so the caps do not count its calls. */
export function makeCheckCommand(): Command {
  return new Command("check")
    .description("show the settings of chatty and claude, and have each play one turn")
    .action(async () => {
      const works = await checkModels(process.env, { now: Date.now, wait }, console.log);
      if (!works) process.exitCode = 1;
    });
}

/** Returns true if at least one opponent has a key, and every one that has a key plays its turn. */
export async function checkModels(env: EnvVars, timers: Timers, show: Print): Promise<boolean> {
  const { accounts, caps } = readModelConfig(env);
  const keys = keysIn(accounts);
  // A key may have been pasted into another variable as well.
  const hideIfKey = (setting: string): string =>
    keys.some((key) => isKeyIn(setting, key)) ? "[hidden: it holds a key]" : setting;

  show(`MODEL_TOKENS_PER_CALL=${caps.tokensPerCall}`);
  show(`MODEL_CALLS_PER_ADDRESS=${caps.callsPerAddress}`);
  show(`MODEL_CALLS_PER_DAY=${caps.callsPerDay}`);
  let works = keys.length > 0;
  for (const model of MODELS) {
    const account = accounts[model];
    const { prefix } = PROVIDERS[model];
    show(`\n${model}`);
    if (!account) {
      show(`  Off: ${prefix}_API_KEY is not set.`);
      continue;
    }
    show(`  ${prefix}_API_KEY is set`);
    show(`  ${prefix}_MODEL=${hideIfKey(account.model)}`);
    show(`  ${prefix}_BASE_URL=${hideIfKey(describeAddress(account.baseUrl))}`);
    const { answer, seconds } = await timeTurn(
      new ModelPlayer(model, account, caps.tokensPerCall, timers),
      timers,
    );
    if (answer.ok) show(`  Works: it guessed ${answer.value.guess} in ${seconds.toFixed(1)} s.`);
    else show(`  Failed: ${explainFault(answer.refusal, model, accounts)}`);
    works &&= answer.ok;
  }
  if (keys.length === 0) show("\nThere is nothing to check. Set a key, and run this again.");
  return works;
}

async function timeTurn(
  player: ModelPlayer,
  { now }: Timers,
): Promise<{ answer: Result<ModelAnswer, ModelFault>; seconds: number }> {
  const began = now();
  const deadline = began + TURN_LIMIT;
  const stop = new AbortController().signal;
  const answer = await player.play({ view: NEW_GAME, language: "en", deadline, stop });
  return { answer, seconds: (now() - began) / 1000 };
}

/** Leaves out the URL's password and query, either of which may be a secret. */
function describeAddress(baseUrl: string | undefined): string {
  if (baseUrl === undefined) return "(the service's own)";
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname;
}

/**
 * A short key must match exactly. A local server accepts any key, and one such as `x` would
 * otherwise hide most settings.
 */
function isKeyIn(setting: string, key: string): boolean {
  return key.length < 8 ? setting === key : setting.includes(key);
}
