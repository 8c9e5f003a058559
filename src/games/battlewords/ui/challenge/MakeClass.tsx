import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { freshId } from "#engine/random.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useSharedText } from "#web/text/text.ts";
import { useText } from "../../text/text.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { pathOf } from "../contest/address.ts";
import { RuleChoices } from "../new-board/RuleChoices.tsx";
import { Note } from "../own-lists/Note.tsx";
import styles from "./MakeClass.module.css";
import { Manifest } from "./Manifest.tsx";
import { makeParcel } from "./parcel.ts";
import { Trouble } from "./Trouble.tsx";
import { useClassWords } from "./useClassWords.ts";
import { useMaking } from "./useMaking.ts";

interface Props {
  readonly list: OwnList;
  readonly onClose: () => void;
}

/** Sets a class six words from a list, without playing them. */
export function MakeClass({ list, onClose }: Props): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const [, navigate] = useLocation();
  const { board, rules, cannotCross, draw, change } = useClassWords(list);
  // Each opening of this dialog is another class.
  const [key] = useState(freshId);
  const { parcel, isTitleLeftOut, pending, refusal, send } = useMaking({
    parcel: makeParcel(board),
    key,
    part: "teacher",
    onMade: ({ id }) => navigate(`~${pathOf({ kind: "challenge", id })}`),
  });
  return (
    <Dialog
      title={t("challenge.class.title")}
      className={styles.make}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{shared("cancel")}</Button>
          <Button primary aria-busy={pending} onClick={send}>
            {t(pending ? "challenge.sending" : "challenge.share.send")}
          </Button>
        </>
      }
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
        <Manifest parcel={parcel} />
        <Trouble refusal={refusal} />
      </div>
      <div className={styles.side}>
        <RuleChoices rules={rules} onChange={change}>
          {cannotCross && <Note role="alert">{t("challenge.class.cannotCross")}</Note>}
        </RuleChoices>
      </div>
    </Dialog>
  );
}
