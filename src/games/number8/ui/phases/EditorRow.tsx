import { type ReactNode, useEffect, useRef } from "react";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NUMBERS } from "../../rules/cards.ts";
import { cardsNeeded, flawIn, KINDS, type Need, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { needName } from "../cards/names.ts";
import styles from "./EditorRow.module.css";
import { PhaseCard } from "./PhaseList.tsx";

// The controls go one step past what is possible, so that a player is told why and not just stopped.
const LEAST_SIZE = 1;
const MOST_SIZE = NUMBERS.length + 1;
const MOST_GROUPS = 6;
const NEW_SIZE = 3;
/** A phase of fewer cards makes for slow rounds, since most of the hand must go by hitting. */
const FEW_CARDS = 5;

interface Props {
  readonly phase: Phase;
  readonly index: number;
  readonly total: number;
  readonly open: boolean;
  readonly onToggle: () => void;
  readonly onChange: (phase: Phase) => void;
  readonly onMove: (to: number) => void;
  readonly onRemove: () => void;
}

/** One phase of the editor, which opens to show its controls. */
export function EditorRow(props: Props): ReactNode {
  const { phase, index, total, open, onToggle, onChange, onMove, onRemove } = props;
  const t = useText();
  const row = useRef<HTMLLIElement>(null);
  const number = index + 1;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a row that moves may leave the screen
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open, index]);

  return (
    <li ref={row} className={styles.row} data-open={open}>
      <button
        type="button"
        className={styles.head}
        aria-expanded={open}
        aria-live={open ? "polite" : "off"}
        onClick={onToggle}
      >
        <PhaseCard phase={phase} number={number} />
        <Icon name="next" />
      </button>
      {open && (
        <>
          <GroupSteppers phase={phase} onChange={onChange} />
          <div className={styles.tools}>
            <IconButton
              icon="back"
              label={t("phases.editor.earlier", { number })}
              aria-disabled={index === 0}
              onClick={() => index > 0 && onMove(index - 1)}
            />
            <IconButton
              icon="next"
              label={t("phases.editor.later", { number })}
              aria-disabled={number === total}
              onClick={() => number < total && onMove(index + 1)}
            />
            <span aria-hidden="true">{t("phases.editor.move")}</span>
            <Button aria-label={t("phases.editor.removePhase", { number })} onClick={onRemove}>
              {t("phases.editor.remove")}
            </Button>
          </div>
        </>
      )}
    </li>
  );
}

interface GroupsProps {
  readonly phase: Phase;
  readonly onChange: (phase: Phase) => void;
}

/** Adds, resizes and removes the groups of one phase. */
function GroupSteppers({ phase, onChange }: GroupsProps): ReactNode {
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
  const name = needName(t, need);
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
