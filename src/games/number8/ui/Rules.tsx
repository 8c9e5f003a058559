import { type ReactNode, useState } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { PACK } from "../rules/cards.ts";
import type { HouseOptions } from "../rules/options.ts";
import { STANDARD_PHASES } from "../rules/phases.ts";
import { TWISTS } from "../rules/twists.ts";
import { useText } from "../text/text.ts";
import { twistArt } from "../theme/art.ts";
import { CardFace } from "./cards/CardFace.tsx";
import { phaseLook, phaseNeeds } from "./cards/names.ts";
import styles from "./Rules.module.css";

interface ButtonProps {
  /** Without it, the rules are those of the standard game. */
  readonly house?: HouseOptions;
  /** Drawn after the last rule. */
  readonly children?: ReactNode;
}

export function RulesButton(props: ButtonProps): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="help"
        aria-haspopup="dialog"
        label={t("rules.title")}
        onClick={() => setOpen(true)}
      />
      {open && <Rules {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

const STEPS = ["draw", "layDown", "hit", "discard"] as const;

const EXAMPLES = {
  set: ["red-7-1", "green-7-1", "blue-7-1"],
  run: ["yellow-3-1", "blue-4-1", "red-5-1"],
  colour: ["green-1-1", "green-8-1", "green-12-1"],
  wild: ["wild-1"],
  skip: ["skip-1"],
};

interface Props extends ButtonProps {
  readonly onClose: () => void;
}

function Rules({ house, children, onClose }: Props): ReactNode {
  const { phases = STANDARD_PHASES, twists } = house ?? {};
  const t = useText();
  return (
    <Dialog title={t("rules.title")} onDismiss={onClose} className={styles.rules}>
      <p className={styles.goal}>{t("rules.goal", { count: phases.length })}</p>
      <div className={styles.columns}>
        <Topic title={t("rules.turn")}>
          <ol className={styles.steps}>
            {STEPS.map((step) => (
              <li key={step}>{t(`rules.${step}`)}</li>
            ))}
          </ol>
          <p>{t("rules.round")}</p>
        </Topic>
        <div>
          <Topic title={t("rules.groups")}>
            <Example of="set" />
            <Example of="run" />
            <Example of="colour" />
          </Topic>
          <Topic title={t("rules.special")}>
            <Example of="wild" />
            <Example of="skip" />
          </Topic>
        </div>
        <div>
          <Topic title={t("rules.phases")}>
            <ol className={styles.phases}>
              {phases.map((phase, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same phase twice
                <li key={index}>
                  <img src={phaseLook(t, phase).art} alt="" width={40} height={40} />
                  <b>{t("rules.phase", { number: index + 1, name: phaseLook(t, phase).name })}</b>
                  {phaseNeeds(t, phase)}
                </li>
              ))}
            </ol>
          </Topic>
          {twists && <TwistList />}
          <Topic title={t("rules.score")}>
            <p>{t("rules.penalties")}</p>
          </Topic>
        </div>
      </div>
      {children}
    </Dialog>
  );
}

interface TopicProps {
  readonly title: string;
  readonly children: ReactNode;
}

function Topic({ title, children }: TopicProps): ReactNode {
  return (
    <div className={styles.topic}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

function Example({ of }: { readonly of: keyof typeof EXAMPLES }): ReactNode {
  const t = useText();
  const cards = EXAMPLES[of].flatMap((id) => PACK.filter((card) => card.id === id));
  return (
    <p className={styles.example}>
      <span>
        {cards.map((card) => (
          <CardFace key={card.id} card={card} />
        ))}
      </span>
      {t(`rules.${of}`)}
    </p>
  );
}

/** Every event, as a section of the rules. */
function TwistList(): ReactNode {
  const t = useText();
  return (
    <Topic title={t("twists.title")}>
      <p>{t("twists.about")}</p>
      <ul className={styles.twists}>
        {TWISTS.map((twist) => (
          <li key={twist}>
            <img src={twistArt(twist)} alt="" width={72} height={54} />
            <b>{t(`twists.twist.${twist}.name`)}</b> {t(`twists.twist.${twist}.rule`)}
          </li>
        ))}
      </ul>
    </Topic>
  );
}
