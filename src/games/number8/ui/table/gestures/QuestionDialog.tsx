import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Card } from "../../../rules/cards.ts";
import { addAt, nextAt } from "../../../rules/groups.ts";
import { groupAt, type Spot } from "../../../rules/hits.ts";
import { phaseIndex } from "../../../rules/phases.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { cardName } from "../../cards/names.ts";
import { Tiles, tilesOf } from "../../cards/Tiles.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { useTable, useTurn } from "../table-context.ts";
import styles from "./QuestionDialog.module.css";

/** Asks what a move still needs: whom a Skip names, which end a Wild takes, or a confirmation. */
export function QuestionDialog(): ReactNode {
  const t = useText();
  const { view, players, act } = useTable();
  const { intent } = useTurn();
  if (intent.kind !== "card" || !intent.question) return null;
  const { card, question } = intent;
  const cancel = (): void => act({ type: "cancel" });

  switch (question.kind) {
    case "sure":
      return (
        <Confirm
          title={t("question.discard", { card: cardName(t, card) })}
          body={t(`question.doubt.${question.doubt}`)}
          confirm={t("question.discardAnyway")}
          cancel={t("question.keep")}
          onConfirm={() => act({ type: "discard", sure: true })}
          onCancel={cancel}
        />
      );
    case "target":
      return (
        <Dialog key="target" title={t("question.target")} onDismiss={cancel}>
          {players
            .filter(({ seat }) => view.turn.skipTargets.includes(seat))
            .map((player) => (
              <TargetAnswer key={player.seat} player={player} />
            ))}
        </Dialog>
      );
    case "end":
      return (
        <Dialog key="end" title={t("question.end")} onDismiss={cancel}>
          {question.spots.map((spot) => (
            <EndAnswer key={spot.end} wild={card} spot={spot} />
          ))}
        </Dialog>
      );
  }
}

function TargetAnswer({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, act } = useTable();
  return (
    <Button
      className={styles.answer}
      onClick={() => act({ type: "discard", sure: true, target: player.seat })}
    >
      <Avatar character={player.character} />
      <span className={styles.target}>
        <b>
          <bdi translate="no">{player.name}</bdi>
        </b>{" "}
        <small>
          {t("question.standing", {
            number: phaseIndex(view.phases, player.completed) + 1,
            cards: t("table.cards", { count: player.handSize }),
          })}
        </small>
      </span>
    </Button>
  );
}

function EndAnswer({ wild, spot }: { readonly wild: Card; readonly spot: Spot }): ReactNode {
  const t = useText();
  const { view, act } = useTable();
  const run = groupAt(view.laid, spot);
  if (run?.kind !== "run") return null;
  return (
    <Button className={styles.answer} onClick={() => act({ type: "spot", spot })}>
      <b>{t("question.wildAs", { number: nextAt(run, spot.end) })}</b>
      <Tiles tiles={tilesOf(addAt(run, wild, spot.end))} />
    </Button>
  );
}
