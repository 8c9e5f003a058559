import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import type { Result } from "#engine/result.ts";
import type { Model } from "../../opponents.ts";
import type { View } from "../../rules/game.ts";
import { ANSWER_SCHEMA, type ModelAnswer, parseAnswer } from "./answer.ts";
import { fail, type ModelCall, type ModelClient } from "./client.ts";
import type { Account } from "./config.ts";
import { type ModelFault, pauseAfter } from "./fault.ts";
import { makePrompt } from "./prompt.ts";
import { runWithWatchdog, type Timers } from "./watchdog.ts";

/** For a whole turn, leaving a moment for Sparky's move to be stored and shown within 15 s. */
export const TURN_LIMIT: Millis = 14_000;
export const CALL_LIMIT: Millis = 10_000;
/** With less time left than this no call is made, since it would be paid for and then time out. */
const SHORTEST_CALL: Millis = 2000;
const MOST_TRIES = 2;
/** How long a model plays without thinking after it first runs out of time or tokens. */
export const THINKING_PAUSE: Millis = 60 * 60 * 1000;

/** Each package is large, and is loaded only for an opponent that has a key. */
const PACKAGES = {
  chatty: () => import("./openai.ts"),
  claude: () => import("./anthropic.ts"),
};

export interface ModelTurn {
  readonly view: View;
  readonly language: Language;
  readonly deadline: Millis;
  readonly stop: AbortSignal;
  /** Called before every request to count it. Returns a fault if a cap forbids the request. */
  spend?(): Promise<ModelFault | undefined>;
}

/** A request parameter that is dropped or renamed if the model rejects it. */
type OptionalParameter = NonNullable<ModelCall["effort"]> | "schema" | "cap-name";

/**
 * Plays turns with one model, and remembers which parameters it rejects and whether it is too slow
 * when it thinks.
 */
export class ModelPlayer {
  readonly #connect: () => Promise<ModelClient>;
  readonly #tokens: number;
  readonly #timers: Timers;
  readonly #rejected = new Set<OptionalParameter>();
  #client?: Promise<ModelClient>;
  #thinksAgainAt: Millis = 0;
  #nextPause = THINKING_PAUSE;

  constructor(model: Model, account: Account, tokens: number, timers: Timers) {
    this.#connect = async () => (await PACKAGES[model]()).connect(account);
    this.#tokens = tokens;
    this.#timers = timers;
  }

  /** Returns a legal guess or the last fault by the deadline. Throws if the turn is stopped. */
  async play({
    view,
    language,
    deadline,
    stop,
    spend,
  }: ModelTurn): Promise<Result<ModelAnswer, ModelFault>> {
    this.#client ??= this.#connect();
    const client = await this.#client;
    const timeLeft = (): Millis => deadline - this.#timers.now();
    let fault: ModelFault | undefined;
    let tries = 0;
    while (tries < MOST_TRIES) {
      const pause = fault ? pauseAfter(fault) : 0;
      if (pause === undefined || timeLeft() - pause < SHORTEST_CALL) break;
      if (pause > 0) await this.#timers.wait(pause, stop);
      stop.throwIfAborted();
      const capped = await spend?.();
      if (capped) return { ok: false, refusal: capped };

      const call = this.#makeCall(view, language, fault);
      const reply = await this.#send(client, call, Math.min(CALL_LIMIT, timeLeft()), stop);
      const answer = reply.ok ? parseAnswer(reply.value, view) : reply;
      if (call.effort !== "none") this.#learnFromThinking(answer);
      if (answer.ok) return answer;
      // A rejected parameter does not count as a try. It is not sent again, so the loop ends.
      const parameter = findRejected(call, answer.refusal);
      if (parameter) this.#rejected.add(parameter);
      else {
        fault = answer.refusal;
        tries++;
      }
    }
    return { ok: false, refusal: fault ?? { cause: "timeout" } };
  }

  get #mayThink(): boolean {
    return this.#timers.now() >= this.#thinksAgainAt;
  }

  /**
   * Thinking is what uses up time and tokens, so after a model runs out of either it plays without
   * thinking, at every table. One failure may be bad luck, so that is temporary, but the pause
   * doubles each time it happens again.
   */
  #learnFromThinking(answer: Result<ModelAnswer, ModelFault>): void {
    if (!this.#mayThink) return;
    if (answer.ok) this.#nextPause = THINKING_PAUSE;
    else if (answer.refusal.cause === "timeout" || answer.refusal.cause === "cut-off") {
      this.#thinksAgainAt = this.#timers.now() + this.#nextPause;
      this.#nextPause *= 2;
    }
  }

  #makeCall(view: View, language: Language, fault: ModelFault | undefined): ModelCall {
    const efforts = this.#mayThink ? (["low"] as const) : (["none", "low"] as const);
    return {
      ...makePrompt(view, language, fault),
      tokens: this.#tokens,
      effort: efforts.find((effort) => !this.#rejected.has(effort)),
      schema: this.#rejected.has("schema") ? undefined : ANSWER_SCHEMA,
      renameCap: this.#rejected.has("cap-name"),
    };
  }

  /** Has its own time limit, since the packages' timeouts do not cover a body that stalls. */
  async #send(
    client: ModelClient,
    call: ModelCall,
    limit: Millis,
    stop: AbortSignal,
  ): Promise<Result<string, ModelFault>> {
    const timer = (over: AbortSignal): Promise<void> => this.#timers.wait(limit, over);
    const reply = await runWithWatchdog(timer, stop, async (over) => {
      const response = await client(call, over);
      return over.aborted ? fail("timeout") : response;
    });
    stop.throwIfAborted();
    return reply;
  }
}

/**
 * Finds the parameter that a 400 response is about. Services have no common error code for this, so
 * it reads the message.
 */
function findRejected(
  call: ModelCall,
  { cause, detail = "" }: ModelFault,
): OptionalParameter | undefined {
  if (cause !== "bad-request") return undefined;
  if (call.effort && /effort|thinking|reasoning[_.]/i.test(detail)) return call.effort;
  if (call.schema && /response_format|json_schema|output(_config)?.format/i.test(detail))
    return "schema";
  if (!call.renameCap && /max_completion_tokens/.test(detail)) return "cap-name";
  return undefined;
}
