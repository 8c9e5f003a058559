import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { freshId } from "#engine/random.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { makeBoard } from "../../boards/make-board.ts";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import type { Options } from "../../rules/options.ts";
import { spell } from "../../rules/spelling.ts";
import { useText } from "../../text/text.ts";
import type { ListEntry } from "../../words/lists.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { pathOf } from "../contest/address.ts";
import { RuleChoices } from "../new-board/RuleChoices.tsx";
import { nextRules } from "../new-board/settings.ts";
import { Note, RefusalNote } from "../page/Note.tsx";
import styles from "./MakeClass.module.css";
import { makePayload } from "./payload.ts";
import { SendButtons, useSendChallenge, WhatIsSent } from "./sending.tsx";

interface Props {
  readonly list: OwnList;
  readonly onClose: () => void;
}

/** Sets a class six words from a list, without playing them. */
export function MakeClass({ list, onClose }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { board, rules, cannotCross, draw, change } = useClassWords(list);
  // Each opening of this dialog makes a separate challenge, even with the same words.
  const [key] = useState(freshId);
  const { payload, isTitleLeftOut, pending, refusal, send } = useSendChallenge({
    payload: makePayload(board),
    key,
    part: "teacher",
    onMade: ({ id }) => navigate(`~${pathOf({ kind: "challenge", id })}`),
  });
  return (
    <Dialog
      title={t("challenge.class.title")}
      className={styles.make}
      onDismiss={onClose}
      actions={<SendButtons pending={pending} send={send} onCancel={onClose} />}
    >
      <div className={styles.side}>
        <p>{t("challenge.class.about")}</p>
        {isTitleLeftOut && !refusal && <Note role="status">{t("challenge.sent.noTitle")}</Note>}
        <ul aria-label={t("challenge.class.words")} aria-live="polite" className={styles.words}>
          {board.words.map((word) => (
            <li key={word} translate="no">
              {word}
            </li>
          ))}
        </ul>
        {list.entries.length > board.words.length && (
          <Button onClick={draw}>
            <Icon name="again" />
            {t("challenge.class.draw")}
          </Button>
        )}
        <WhatIsSent payload={payload} />
        <RefusalNote refusal={refusal} />
      </div>
      <div className={styles.side}>
        <RuleChoices rules={rules} onChange={change}>
          {cannotCross && <Note role="alert">{t("challenge.class.cannotCross")}</Note>}
        </RuleChoices>
      </div>
    </Dialog>
  );
}

interface Drawn {
  readonly board: Options;
  readonly rules: RulesChoice;
  /** A crossword was asked for, and has been turned off again. */
  readonly cannotCross?: boolean;
}

interface ClassWords extends Drawn {
  readonly draw: () => void;
  readonly change: (part: Partial<RulesChoice>) => void;
}

/** Six words from a list. A change of rules keeps them, unless they would have to cross and cannot. */
function useClassWords(list: OwnList): ClassWords {
  const [drawn, setDrawn] = useState(() => drawFrom(list, nextRules()));
  const kept = (): ListEntry[] =>
    list.entries.filter(({ word }) => drawn.board.words.includes(spell(word)));
  return {
    ...drawn,
    draw: () => setDrawn(drawFrom(list, drawn.rules)),
    change(part: Partial<RulesChoice>): void {
      const rules = { ...drawn.rules, ...part };
      const same = drawFrom({ ...list, entries: kept() }, rules);
      const { words } = drawn.board;
      const anew = same.cannotCross ? drawFrom(list, rules) : undefined;
      setDrawn(anew && !anew.cannotCross ? anew : { ...same, board: { ...same.board, words } });
    },
  };
}

function drawFrom(list: OwnList, rules: RulesChoice): Drawn {
  const board = makeBoard({ ...rules, list: "own", title: list.title }, list.entries);
  if (board) return { board, rules };
  return { ...drawFrom(list, { ...rules, crossword: false }), cannotCross: true };
}
