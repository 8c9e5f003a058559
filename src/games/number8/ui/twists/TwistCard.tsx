import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Twist } from "../../rules/twists.ts";
import { twistArt } from "../../theme/art.ts";
import { DonutButton } from "../DonutButton.tsx";
import styles from "./TwistCard.module.css";
import { useTwistText } from "./text.ts";

interface Props {
  readonly twist: Twist;
  readonly onDismiss: () => void;
}

/** A round's event and its one rule. A tap anywhere puts it away. */
export function TwistCard({ twist, onDismiss }: Props): ReactNode {
  const t = useTwistText();
  return (
    // biome-ignore lint/a11y: it only widens the button inside, which a keyboard reaches
    <div className={styles.anywhere} onClick={onDismiss}>
      <Dialog
        title={t(`twist.${twist}.name`)}
        className={styles.card}
        onDismiss={onDismiss}
        actions={<DonutButton>{t("dismiss")}</DonutButton>}
      >
        <img src={twistArt(twist)} alt="" width={400} height={300} />
        <p role="alert">
          <small>{t("banner")}</small> {t(`twist.${twist}.rule`)}
        </p>
      </Dialog>
    </div>
  );
}
