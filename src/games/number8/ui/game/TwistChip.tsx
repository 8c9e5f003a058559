import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Dialog } from "#web/controls/Dialog.tsx";
import { focusIfLost } from "#web/frame/focus.ts";
import type { Twist } from "../../rules/twists.ts";
import { useText } from "../../text/text.ts";
import { twistArt } from "../../theme/art.ts";
import { lastTwistRead } from "../settings.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { Chip } from "./Chip.tsx";
import styles from "./TwistChip.module.css";

interface Props {
  readonly twist: Twist;
  /** Identifies this round of this game. The chip must be keyed by it. */
  readonly round: string;
  readonly playing: boolean;
  /** Leaves out the name, where the bar has another chip. */
  readonly isCompact?: boolean;
}

/** Opens a round with its event card, and brings the card back when pressed. */
export function TwistChip({ twist, round, playing, isCompact }: Props): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(() => playing && lastTwistRead.get() !== round);
  const chip = useRef<HTMLButtonElement>(null);
  const name = t(`twists.twist.${twist}.name`);

  function dismiss(): void {
    lastTwistRead.set(round);
    flushSync(() => setOpen(false));
    // The button that began the round is gone, so the focus may have nowhere to go back to.
    focusIfLost(chip.current);
  }

  return (
    <>
      <Chip
        ref={chip}
        aria-label={t("twists.chip", { name })}
        className={styles.twist}
        onClick={() => setOpen(true)}
      >
        <img src={twistArt(twist)} alt="" />
        {!isCompact && <b>{name}</b>}
      </Chip>
      {open && <TwistCard twist={twist} onDismiss={dismiss} />}
    </>
  );
}

interface CardProps {
  readonly twist: Twist;
  readonly onDismiss: () => void;
}

/** A round's event and its one rule. A tap anywhere puts it away. */
function TwistCard({ twist, onDismiss }: CardProps): ReactNode {
  const t = useText();
  return (
    // biome-ignore lint/a11y: it only widens the button inside, which a keyboard reaches
    <div className={styles.anywhere} onClick={onDismiss}>
      <Dialog
        title={t(`twists.twist.${twist}.name`)}
        className={styles.card}
        onDismiss={onDismiss}
        actions={<DonutButton>{t("twists.dismiss")}</DonutButton>}
      >
        <img src={twistArt(twist)} alt="" width={400} height={300} />
        <p role="alert">
          <small>{t("twists.banner")}</small> {t(`twists.twist.${twist}.rule`)}
        </p>
      </Dialog>
    </div>
  );
}
