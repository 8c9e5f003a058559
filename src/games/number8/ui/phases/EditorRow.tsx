import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import styles from "./EditorRow.module.css";
import { GroupSteppers } from "./GroupSteppers.tsx";
import { PhaseCard } from "./PhaseCard.tsx";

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
