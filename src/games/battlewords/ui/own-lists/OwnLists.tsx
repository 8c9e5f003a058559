import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { tidyName } from "#engine/name.ts";
import { freshId } from "#engine/random.ts";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import { readList } from "../../words/own/read-list.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import { isFromOutdatedList } from "../new-board/settings.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { ListEditor } from "./ListEditor.tsx";
import { deleteList, matchListInPlay } from "./list-in-play.ts";
import styles from "./OwnLists.module.css";
import { blankList, isLong, type SavedList, savedLists } from "./saved-lists.ts";

/** The lists on this device. Someone who has none goes straight to writing one. */
export function OwnLists({ view, onClose }: DialogProps): ReactNode {
  const start = useNewBoard();
  const lists = useObservable(savedLists);
  const [openId, setOpenId] = useState(lists.length === 0 ? freshId : undefined);
  useEffect(matchListInPlay, []);

  function close(): void {
    onClose();
    if (isFromOutdatedList(view)) void start();
  }

  if (openId === undefined) return <SavedLists lists={lists} onOpen={setOpenId} onClose={close} />;
  return (
    <ListEditor
      list={lists.find(({ id }) => id === openId) ?? blankList(openId)}
      onBack={() => setOpenId(undefined)}
      onPlayed={onClose}
      onClose={close}
    />
  );
}

/** Only so many characters of a long list are read to find its title. */
const TITLE_WITHIN = 2000;

interface SavedListsProps {
  readonly lists: readonly SavedList[];
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

function SavedLists({ lists, onOpen, onClose }: SavedListsProps): ReactNode {
  const t = useText();
  const newList = useRef<HTMLButtonElement>(null);

  function remove(id: string): void {
    // The row's dialog must have closed before anything behind it can take the focus.
    flushSync(() => deleteList(id));
    newList.current?.focus();
  }

  return (
    <Dialog
      title={t("ownLists.title")}
      onDismiss={onClose}
      actions={
        <Button primary ref={newList} onClick={() => onOpen(freshId())}>
          <Icon name="plus" />
          {t("ownLists.saved.new")}
        </Button>
      }
    >
      <p className={styles.about}>
        {t(lists.length > 0 ? "ownLists.saved.about" : "ownLists.saved.empty")}
      </p>
      <ul className={styles.rows}>
        {lists
          .toSorted((one, other) => other.changedAt - one.changedAt)
          .map((list) => (
            <ListRow
              key={list.id}
              list={list}
              onOpen={() => onOpen(list.id)}
              onDelete={() => remove(list.id)}
            />
          ))}
      </ul>
      {lists.length > 0 && <CopyOffer after="list" />}
    </Dialog>
  );
}

interface RowProps {
  readonly list: SavedList;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}

function ListRow({ list, onOpen, onDelete }: RowProps): ReactNode {
  const t = useText();
  const long = isLong(list.text);
  const parsed = useMemo(() => {
    const result = readList(long ? list.text.slice(0, TITLE_WITHIN) : list.text, list.answers);
    return result.ok ? result.value : undefined;
  }, [list, long]);
  const title = tidyName(list.title) || (parsed?.title ?? t("ownLists.untitled"));
  const facts = { count: parsed?.entries.length ?? 0, date: list.changedAt };
  return (
    <li>
      <button type="button" className={styles.open} onClick={onOpen}>
        <b translate="no">{title}</b>
        <small>{t(long ? "ownLists.saved.long" : "ownLists.saved.facts", facts)}</small>
      </button>
      <ConfirmButton
        icon="bin"
        label={t("ownLists.saved.delete", { title })}
        title={t("ownLists.saved.sure")}
        body={t("ownLists.saved.gone", { title })}
        confirm={t("ownLists.saved.confirm")}
        onConfirm={onDelete}
      />
    </li>
  );
}
