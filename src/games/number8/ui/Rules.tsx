import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { PACK } from "../rules/cards.ts";
import { STANDARD_PHASES } from "../rules/phases.ts";
import { phaseArt } from "../theme/art.ts";
import { useThemeText } from "../theme/names.ts";
import { CardFace } from "./cards/CardFace.tsx";
import styles from "./Rules.module.css";
import { useRulesText } from "./rules-text.ts";
import { phaseNeeds, useText } from "./text.ts";

const STEPS = ["draw", "layDown", "hit", "discard"] as const;

const EXAMPLES = {
  set: ["red-7-1", "green-7-1", "blue-7-1"],
  run: ["yellow-3-1", "blue-4-1", "red-5-1"],
  colour: ["green-1-1", "green-8-1", "green-12-1"],
  wild: ["wild-1"],
  skip: ["skip-1"],
};

export function Rules({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useRulesText();
  const words = useText();
  const theme = useThemeText();
  return (
    <Dialog title={t("title")} onDismiss={onClose} className={styles.rules}>
      <p>{t("goal")}</p>
      <h3>{t("turn")}</h3>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step}>{t(`${step}`)}</li>
        ))}
      </ol>
      <p>{t("round")}</p>
      <h3>{t("groups")}</h3>
      <Example of="set" />
      <Example of="run" />
      <Example of="colour" />
      <h3>{t("special")}</h3>
      <Example of="wild" />
      <Example of="skip" />
      <h3>{t("phases")}</h3>
      <ol className={styles.phases}>
        {STANDARD_PHASES.map((phase, index) => (
          <li key={phaseNeeds(words, phase)}>
            <img src={phaseArt(index + 1)} alt="" />
            <b>{t("phase", { number: index + 1, name: theme(`phase.${index + 1}`) })}</b>
            {phaseNeeds(words, phase)}
          </li>
        ))}
      </ol>
      <h3>{t("score")}</h3>
      <p>{t("penalties")}</p>
    </Dialog>
  );
}

function Example({ of }: { readonly of: keyof typeof EXAMPLES }): ReactNode {
  const t = useRulesText();
  const cards = EXAMPLES[of].flatMap((id) => PACK.filter((card) => card.id === id));
  return (
    <p className={styles.example}>
      <span>
        {cards.map((card) => (
          <CardFace key={card.id} card={card} />
        ))}
      </span>
      {t(`${of}`)}
    </p>
  );
}
