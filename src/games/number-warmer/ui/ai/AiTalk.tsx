import type { ReactNode } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { SparkyRemark } from "../../bots/sparky.ts";
import { type ModelRemark, parseBotName } from "../../opponents.ts";
import type { View } from "../../rules/game.ts";
import { AiThinking } from "./AiThinking.tsx";
import { ModelSays } from "./ModelSays.tsx";
import { SparkySays } from "./SparkySays.tsx";

/**
 * The foot of the centre box: the AI thinking, then what it said with its guess. Between two
 * people it draws nothing. No other mode may cover it at the end of a game, when it may have to
 * say that Sparky made the last guess.
 */
export function AiTalk({ snapshot }: { readonly snapshot: Snapshot<View> }): ReactNode {
  const { table, places, said } = snapshot;
  const seat = places.findIndex(({ kind }) => kind === "bot");
  const place = places[seat];
  const ai = place?.kind === "bot" && parseBotName(place.bot);
  if (!table || !ai) return null;
  const { sequence, view, waitingFor } = table;
  const remark = said?.sequence === sequence ? said.remark : undefined;

  // The status line already tells a screen reader whose turn it is, so only the talk is live.
  return (
    <div>
      {waitingFor.includes(seat) && <AiThinking {...{ ai, view }} />}
      <div aria-live="polite" aria-atomic="true">
        {ai.opponent === "sparky"
          ? view.guesses.length > 0 && (
              <SparkySays {...{ table, seat }} reason={remark as SparkyRemark | undefined} />
            )
          : remark && (
              <ModelSays
                model={ai.opponent}
                language={ai.language}
                remark={remark as ModelRemark}
              />
            )}
      </div>
    </div>
  );
}
