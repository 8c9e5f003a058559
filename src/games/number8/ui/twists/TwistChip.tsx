import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { catchFocus } from "#web/frame/focus.ts";
import type { Twist } from "../../rules/twists.ts";
import { useText } from "../../text/text.ts";
import { twistArt } from "../../theme/art.ts";
import { lastRead } from "../settings.ts";
import { TwistCard } from "./TwistCard.tsx";
import styles from "./TwistChip.module.css";

interface Props {
  readonly twist: Twist;
  /** Names this round of this game. Key the chip by it. */
  readonly round: string;
  readonly playing: boolean;
}

/** Opens a round with its event card, and brings the card back when pressed. */
export function TwistChip({ twist, round, playing }: Props): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(() => playing && lastRead.get() !== round);
  const chip = useRef<HTMLButtonElement>(null);
  const name = t(`twists.twist.${twist}.name`);

  function dismiss(): void {
    lastRead.set(round);
    flushSync(() => setOpen(false));
    // The button that began the round is gone, so the focus may have nowhere to go back to.
    catchFocus(chip.current);
  }

  return (
    <>
      <button
        ref={chip}
        type="button"
        aria-haspopup="dialog"
        aria-label={t("twists.chip", { name })}
        className={styles.chip}
        onClick={() => setOpen(true)}
      >
        <span>
          <img src={twistArt(twist)} alt="" />
          <b>{name}</b>
        </span>
      </button>
      {open && <TwistCard twist={twist} onDismiss={dismiss} />}
    </>
  );
}
