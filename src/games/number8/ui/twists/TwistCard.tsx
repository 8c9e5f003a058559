import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Twist } from "../../rules/twists.ts";
import { useText } from "../../text/text.ts";
import { twistArt } from "../../theme/art.ts";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./TwistCard.module.css";

interface Props {
  readonly twist: Twist;
  readonly onDismiss: () => void;
}

/** A round's event and its one rule. A tap anywhere puts it away. */
export function TwistCard({ twist, onDismiss }: Props): ReactNode {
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
