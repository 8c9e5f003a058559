import { type ReactNode, useEffect, useMemo, useState } from "react";
import { tidyName } from "#engine/name.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { canBorrow, loadLentMeanings } from "../../words/borrow-meanings.ts";
import { parseLink } from "../../words/own/link.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { listSource } from "../new-board/source.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { Bottle } from "./Bottle.tsx";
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

  // The meanings that it will borrow are downloaded while the player reads this.
  useEffect(() => {
    if (link.ok && canBorrow(link.value)) void loadLentMeanings();
  }, [link]);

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
  const { title, entries } = link.value;
  const clues = link.value.clues ?? (entries.some(({ meaning }) => meaning) ? "meanings" : "none");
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
        <Bottle />
        <b translate="no">{tidyName(title) || t("ownLists.untitled")}</b>
        <p>{t("ownLists.received.about", { count: entries.length })}</p>
        {clues !== "none" && <p>{t(`ownLists.received.${clues}`)}</p>}
      </div>
    </Dialog>
  );
}
