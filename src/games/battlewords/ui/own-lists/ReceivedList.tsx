import { type ReactNode, useMemo, useState } from "react";
import { tidyName } from "#engine/name.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { parseLink } from "../../words/own/link.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { listSource } from "../new-board/source.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import styles from "./ReceivedList.module.css";

interface Props {
  readonly fragment: string;
  readonly onClose: () => void;
}

/** What a pupil sees of a shared list: its title, and none of its words. */
export function ReceivedList({ fragment, onClose }: Props): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const link = useMemo(() => parseLink(fragment), [fragment]);
  const [starting, setStarting] = useState(false);

  async function play(list: OwnList): Promise<void> {
    setStarting(true);
    if (await start(listSource(list))) onClose();
    else setStarting(false);
  }

  // The dialog closes at once, because a board laid out behind it could not take the focus.
  if (starting) return null;
  if (!link.ok) {
    return (
      <Dialog title={t("ownLists.received.broken")} onDismiss={onClose}>
        <p>{t(`ownLists.received.${link.refusal.code}`)}</p>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t("ownLists.received.title")}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ownLists.received.later")}</Button>
          <Button primary onClick={() => play(link.value)}>
            {t("ownLists.play")}
          </Button>
        </>
      }
    >
      <div className={styles.received}>
        <svg aria-hidden="true" viewBox="0 0 160 84">
          <g transform="rotate(-16 80 44)">
            <path d="M30 26h62c10 0 12 11 22 11h12v16h-12c-10 0-12 11-22 11H30a8 8 0 0 1-8-8V34a8 8 0 0 1 8-8zM126 34v22" />
            <path className={styles.message} d="M37 36h48v18H37zm8 6h32m-32 6h20M130 40h7v10h-7z" />
          </g>
          <path className={styles.wave} d="M4 70q9.5-9 19 0t19 0 19 0 19 0 19 0 19 0 19 0 19 0" />
        </svg>
        <b translate="no">{tidyName(link.value.title) || t("ownLists.untitled")}</b>
        <p>{t("ownLists.received.about", { count: link.value.entries.length })}</p>
      </div>
    </Dialog>
  );
}
