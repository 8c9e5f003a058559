import { type ReactNode, useEffect } from "react";
import { throwConfetti } from "#web/confetti.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { WOOHOO_ANIMATION } from "../../theme/art.ts";
import { CONFETTI_COLOURS } from "../../theme/colours.ts";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./Graduation.module.css";

const SKILLS = ["draw", "lay", "hit", "skip", "wild", "goOut"] as const;

interface Props {
  readonly onAgain: () => void;
  readonly onDone: () => void;
}

export function Graduation({ onAgain, onDone }: Props): ReactNode {
  const t = useText();
  useEffect(() => throwConfetti(CONFETTI_COLOURS), []);
  return (
    <Dialog
      title={t("tutorial.end.title")}
      actions={
        <>
          <Button onClick={onAgain}>{t("tutorial.end.again")}</Button>
          <DonutButton onClick={onDone}>{t("tutorial.end.done")}</DonutButton>
        </>
      }
    >
      <div className={styles.cheer}>
        <img src={WOOHOO_ANIMATION} alt="" />
        <p>{t("tutorial.end.body")}</p>
      </div>
      <ul aria-label={t("tutorial.end.learnt")} className={styles.skills}>
        {SKILLS.map((skill) => (
          <li key={skill}>
            <Icon name="check" />
            {t(`tutorial.end.skills.${skill}`)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
