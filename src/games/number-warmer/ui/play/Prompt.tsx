import { type ReactNode, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import type { Presence } from "#web/room/presence.ts";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import type { Exits } from "../room/exits.tsx";
import { isInviting, nameAt, otherSeat } from "../room/players.ts";
import styles from "./Prompt.module.css";

/** Something about the other player that this one has to decide. */
interface Question {
  readonly kind: "left" | "gone" | "expired" | "asks" | "asked";
  readonly name: string;
}

/** The open question, if any, and a way to stop being asked about the other player's absence. */
export function useQuestion(
  snapshot: Snapshot,
  seat: Seat,
  presence: Presence,
  online: boolean,
): [Question | undefined, () => void] {
  const [keepsWaiting, setKeepsWaiting] = useState(false);
  if (keepsWaiting && presence === "here") setKeepsWaiting(false);
  const { places, rematch } = snapshot;

  function findKind(): Question["kind"] | undefined {
    if (presence === "left") return "left";
    // A page that has lost its own connection cannot know whether the other player is back.
    if (presence === "gone" && online && !keepsWaiting) return "gone";
    if (places[otherSeat(seat)]?.kind === "open" && !isInviting(snapshot)) return "expired";
    if (rematch?.kind === "asked") return rematch.by.includes(seat) ? "asked" : "asks";
    return undefined;
  }

  const kind = findKind();
  return [kind && { kind, name: nameAt(snapshot, otherSeat(seat)) }, () => setKeepsWaiting(true)];
}

/** The answers are disabled at first, so that a tap meant for the number pad cannot press one. */
const READING_TIME: Millis = 900;

interface Props {
  readonly question: Question;
  readonly exits: Exits;
  /** The answer that has been given, while it is on its way. */
  readonly pending?: "agree" | "decline";
  readonly onAgree: () => void;
  readonly onDecline: () => void;
  readonly onKeepWaiting: () => void;
}

/** Asks a question without hiding the game that it is about. */
export function Prompt(props: Props): ReactNode {
  const { question, exits, pending, onAgree, onDecline, onKeepWaiting } = props;
  const { kind, name } = question;
  const t = useText();
  const readable = useDelayPassed(READING_TIME);

  function answers(): ReactNode {
    if (kind === "asked")
      return (
        <Button aria-busy={pending === "decline"} onClick={onDecline}>
          {t("prompt.withdraw")}
        </Button>
      );
    if (kind === "asks") {
      return (
        <>
          <Button aria-busy={pending === "decline"} onClick={onDecline}>
            {t("prompt.decline")}
          </Button>
          <Button primary aria-busy={pending === "agree"} onClick={onAgree}>
            {t("prompt.agree")}
          </Button>
        </>
      );
    }
    return (
      <>
        <Button aria-busy={exits.pending === "toLobby"} onClick={exits.toLobby}>
          {t("prompt.lobby")}
        </Button>
        <Button
          primary={kind !== "gone"}
          aria-busy={exits.pending === "toNewGuest"}
          onClick={() => exits.toNewGuest({ started: true })}
        >
          {t("prompt.newGuest")}
        </Button>
        {kind === "gone" && (
          <Button primary onClick={onKeepWaiting}>
            {t("prompt.keepWaiting")}
          </Button>
        )}
      </>
    );
  }

  return (
    <div className={styles.prompt}>
      <p role="alert">{t(`prompt.${kind}`, { name })}</p>
      <fieldset disabled={!readable} className={styles.answers}>
        {answers()}
      </fieldset>
    </div>
  );
}
