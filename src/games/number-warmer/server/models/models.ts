import type { Decision, MoveContext, RoomBot } from "#engine/bot.ts";
import type { Language } from "#engine/language.ts";
import type { Random } from "#engine/random.ts";
import type { Services } from "#server/served-game.ts";
import { sparkyAt } from "../../bots/sparky.ts";
import {
  type Availability,
  type Excuse,
  MODELS,
  type Model,
  type ModelRemark,
} from "../../opponents.ts";
import type { Move, View } from "../../rules/game.ts";
import type { ModelAnswer } from "./answer.ts";
import { CallBudget } from "./call-budget.ts";
import { readModelConfig } from "./config.ts";
import { excuseFor, explainFault, type ModelFault } from "./fault.ts";
import { decideOnce, Lease } from "./lease.ts";
import { findObjection } from "./moderation.ts";
import { ModelPlayer, TURN_LIMIT } from "./player.ts";
import { modelStoreIn } from "./tables.ts";

/** The language models of a running server. */
export interface Models {
  /** Which models can be played from an address. `maker` is the address's hash. */
  availability(maker: string): Promise<Availability>;
  readonly rerouted: readonly Model[];
  /** A bot that always moves. If the model fails, Sparky moves in its place and says so. */
  bot(model: Model, language: Language): RoomBot<View, Move>;
  /** Resolves once the turns in progress have released their leases. */
  settled(): Promise<void>;
}

/** Rooms with no recorded maker are all counted as this one address. */
const NO_MAKER = "unknown";

/** Throws a `StartError` if a setting is invalid. */
export function openModels(
  services: Pick<Services, "database" | "env" | "log" | "now" | "wait">,
): Models {
  const { env, log, now } = services;
  const { accounts, caps } = readModelConfig(env);
  const store = modelStoreIn(services.database);
  const budget = new CallBudget(store, caps, now);
  const players = { chatty: makePlayer("chatty"), claude: makePlayer("claude") };
  const underWay = new Set<Promise<unknown>>();

  function makePlayer(model: Model): ModelPlayer | undefined {
    const account = accounts[model];
    return account && new ModelPlayer(model, account, caps.tokensPerCall, services);
  }

  async function availability(maker: string): Promise<Availability> {
    const withKey = (await budget.isSpent(maker)) ? "resting" : "ready";
    return {
      chatty: accounts.chatty ? withKey : "no-key",
      claude: accounts.claude ? withKey : "no-key",
    };
  }

  async function takeTurn(
    model: Model,
    language: Language,
    view: View,
    random: Random,
    stop: AbortSignal,
    context: MoveContext,
  ): Promise<Decision<Move>> {
    const giveUp = (fault: ModelFault): Promise<Decision<Move>> => {
      const { cause, category } = fault;
      const why = explainFault(fault, model, accounts);
      log.warn({ opponent: model, cause, category }, `Sparky stood in for ${model}. ${why}`);
      return standIn(view, random, stop, excuseFor(fault));
    };
    // The guess is kept. The explanation and banter both go, since one may continue the other.
    const moderate = (answer: ModelAnswer): ModelAnswer => {
      const objection = findObjection(`${answer.explanation} ${answer.banter}`, language);
      if (!objection) return answer;
      log.warn({ opponent: model, objection }, `${model}'s words were unfit to show to children.`);
      return { guess: answer.guess, explanation: "", banter: "" };
    };
    const player = players[model];
    if (!player) return giveUp({ cause: "no-key" });

    const deadline = now() + TURN_LIMIT;
    await Promise.all([budget.forgetOld(), Lease.forgetOld(store, now())]);
    const spend = (): Promise<ModelFault | undefined> => budget.spend(context.maker ?? NO_MAKER);
    const lease = new Lease(store, context, now);
    const decision = await decideOnce(lease, services, { deadline, stop }, async (held) => {
      const answer = await player.play({ view, language, deadline, stop: held, spend });
      return answer.ok ? makeDecision(moderate(answer.value)) : giveUp(answer.refusal);
    });
    return decision ?? giveUp({ cause: "elsewhere" });
  }

  return {
    availability,
    rerouted: MODELS.filter((model) => accounts[model]?.baseUrl),
    bot:
      (model, language) =>
      (...asked) => {
        const turn = takeTurn(model, language, ...asked).finally(() => underWay.delete(turn));
        underWay.add(turn);
        return turn;
      },
    settled: async () => void (await Promise.allSettled(underWay)),
  };
}

function makeDecision({ guess, explanation, banter }: ModelAnswer): Decision<Move> {
  const say: ModelRemark = { code: "model", data: { reasoning: explanation, banter } };
  return { move: { guess }, say };
}

async function standIn(
  view: View,
  random: Random,
  stop: AbortSignal,
  because: Excuse,
): Promise<Decision<Move>> {
  const { move } = await sparkyAt("hard")(view, random, stop);
  const say: ModelRemark = { code: "sparky-stood-in", data: { because, guess: move.guess } };
  return { move, say, standIn: true };
}
