import type { ReactNode } from "react";
import type { Snapshot } from "#engine/snapshot.ts";
import type { View } from "../../rules/game.ts";
import { AiRemark } from "./AiRemark.tsx";
import { AiThinking } from "./AiThinking.tsx";

/**
 * The foot of the centre box: the AI thinking, then what it said with its guess. Between two
 * people it draws nothing. No other mode may cover it at the end of a game, when it may have to
 * say that Sparky made the last guess.
 */
export function AiTalk({ snapshot }: { readonly snapshot: Snapshot<View> }): ReactNode {
  const { table, places, said } = snapshot;
  const seat = places.findIndex(({ kind }) => kind === "bot");
  const place = places[seat];
  if (!table || place?.kind !== "bot") return null;
  if (table.waitingFor.includes(seat)) return <AiThinking name={place.name} view={table.view} />;
  return said?.sequence === table.sequence && <AiRemark remark={said.remark} />;
}
