import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Card } from "../../rules/cards.ts";
import { addAt, nextAt } from "../../rules/groups.ts";
import { groupAt, type Spot } from "../../rules/hits.ts";
import { phaseIndex } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { cardName } from "../card-names.ts";
import { placesIn } from "../cards/places.ts";
import { Tiles } from "../cards/Tiles.tsx";
import type { Sitter } from "../sitters.ts";
import styles from "./QuestionDialog.module.css";
import { useTable } from "./table-context.ts";

/** Asks what a move still needs: whom a Skip names, which end a Wild takes, or a second thought. */
export function QuestionDialog(): ReactNode {
  const t = useText();
  const { view, sitters, intent, act } = useTable();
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
          {sitters
            .filter(({ seat }) => view.turn.skipTargets.includes(seat))
            .map((sitter) => (
              <TargetAnswer key={sitter.seat} sitter={sitter} />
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

function TargetAnswer({ sitter }: { readonly sitter: Sitter }): ReactNode {
  const t = useText();
  const { view, act } = useTable();
  return (
    <Button
      className={styles.answer}
      onClick={() => act({ type: "discard", sure: true, target: sitter.seat })}
    >
      <Avatar character={sitter.character} />
      <b>
        <bdi translate="no">{sitter.name}</bdi>
      </b>{" "}
      <small>
        {t("question.standing", {
          number: phaseIndex(view.phases, sitter.completed) + 1,
          cards: t("table.cards", { count: sitter.handSize }),
        })}
      </small>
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
      <Tiles places={placesIn(addAt(run, wild, spot.end))} />
    </Button>
  );
}
