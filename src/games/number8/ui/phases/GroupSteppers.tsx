import { type ReactNode, useRef } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { NUMBERS } from "../../rules/cards.ts";
import { cardsNeeded, flawIn, KINDS, type Need, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { needName } from "../cards/names.ts";
import styles from "./GroupSteppers.module.css";

// The controls go one step past what is possible, so that a player is told why and not just stopped.
const LEAST_SIZE = 1;
const MOST_SIZE = NUMBERS.length + 1;
const MOST_GROUPS = 6;
const NEW_SIZE = 3;
/** A phase of fewer cards leaves most of a hand to be hit away. */
const FEW_CARDS = 5;

interface Props {
  readonly phase: Phase;
  readonly onChange: (phase: Phase) => void;
}

/** Adds, resizes and removes the groups of one phase. */
export function GroupSteppers({ phase, onChange }: Props): ReactNode {
  const t = useText();
  const firstAdder = useRef<HTMLButtonElement>(null);
  const full = phase.length >= MOST_GROUPS;

  function remove(index: number): void {
    onChange(phase.toSpliced(index, 1));
    firstAdder.current?.focus();
  }

  return (
    <div className={styles.groups}>
      {phase.map((need, index) => (
        <Stepper
          // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
          key={index}
          need={need}
          onResize={(size) => onChange(phase.with(index, { ...need, size }))}
          onRemove={() => remove(index)}
        />
      ))}
      <div className={styles.adders}>
        {KINDS.map((kind, index) => (
          <Button
            key={kind}
            ref={index === 0 ? firstAdder : undefined}
            aria-label={t(`phases.editor.addName.${kind}`)}
            aria-disabled={full}
            onClick={() => !full && onChange([...phase, { kind, size: NEW_SIZE }])}
          >
            <Icon name="plus" />
            {t(`phases.editor.add.${kind}`)}
          </Button>
        ))}
      </div>
      {!flawIn(phase) && cardsNeeded(phase) < FEW_CARDS && <small>{t("phases.editor.slow")}</small>}
    </div>
  );
}

interface StepperProps {
  readonly need: Need;
  readonly onResize: (size: number) => void;
  readonly onRemove: () => void;
}

function Stepper({ need, onResize, onRemove }: StepperProps): ReactNode {
  const t = useText();
  const name = needName(useText(), need);
  const { size } = need;
  return (
    <fieldset aria-label={name} className={styles.stepper}>
      <Button
        aria-label={t("phases.editor.fewer")}
        aria-disabled={size <= LEAST_SIZE}
        onClick={() => size > LEAST_SIZE && onResize(size - 1)}
      >
        <i className={styles.minus} />
      </Button>
      <b>{name}</b>
      <Button
        aria-label={t("phases.editor.more")}
        aria-disabled={size >= MOST_SIZE}
        onClick={() => size < MOST_SIZE && onResize(size + 1)}
      >
        <Icon name="plus" />
      </Button>
      <IconButton
        icon="close"
        label={t("phases.editor.removeGroup", { need: name })}
        onClick={onRemove}
      />
    </fieldset>
  );
}
