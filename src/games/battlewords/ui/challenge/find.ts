import { accept, type Result, refuse } from "#engine/result.ts";
import { callApi, isOutage } from "#web/room/api.ts";
import { parseGameId } from "../../contests/game-id.ts";
import { label } from "../../label.ts";
import { pathOf } from "../contest/address.ts";

/** For the code box: the address of the challenge that has this ID. */
export async function findChallenge(text: string): Promise<Result<string> | undefined> {
  const id = parseGameId(text);
  if (id === "") return undefined;
  const found = await callApi(label.id, "challenge", { id });
  if (found.ok) return accept(pathOf({ kind: "challenge", id }));
  if (found.refusal.code === "hub-unreachable") return refuse("server-trouble");
  return isOutage(found.refusal) ? found : refuse("no-such-code");
}
