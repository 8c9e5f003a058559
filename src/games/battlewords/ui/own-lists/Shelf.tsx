import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { tidyName } from "#engine/name.ts";
import { freshId } from "#engine/random.ts";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useLanguage } from "#web/text/language.ts";
import { useText } from "../../text/text.ts";
import { readList } from "../../words/own/read-list.ts";
import { deleteList } from "./list-in-play.ts";
import styles from "./Shelf.module.css";
import { isLong, type SavedList } from "./saved-lists.ts";

/** Enough of a long list to find its title in. */
const OPENING = 2000;

interface Props {
  readonly lists: readonly SavedList[];
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

export function Shelf({ lists, onOpen, onClose }: Props): ReactNode {
  const t = useText();
  const [doomed, setDoomed] = useState<{ id: string; title: string }>();
  const newList = useRef<HTMLButtonElement>(null);

  function remove(id: string): void {
    flushSync(() => setDoomed(undefined));
    deleteList(id);
    newList.current?.focus();
  }

  return (
    <Dialog
      title={t("ownLists.title")}
      onDismiss={onClose}
      actions={
        <Button primary ref={newList} onClick={() => onOpen(freshId())}>
          <Icon name="plus" />
          {t("ownLists.shelf.new")}
        </Button>
      }
    >
      <p className={styles.about}>
        {t(lists.length > 0 ? "ownLists.shelf.about" : "ownLists.shelf.empty")}
      </p>
      <ul className={styles.shelf}>
        {lists
          .toSorted((one, other) => other.changedAt - one.changedAt)
          .map((list) => (
            <ShelvedList
              key={list.id}
              list={list}
              onOpen={() => onOpen(list.id)}
              onDelete={(title) => setDoomed({ id: list.id, title })}
            />
          ))}
      </ul>
      {doomed && (
        <Confirm
          title={t("ownLists.shelf.sure")}
          body={t("ownLists.shelf.gone", doomed)}
          confirm={t("ownLists.shelf.confirm")}
          onConfirm={() => remove(doomed.id)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </Dialog>
  );
}

interface ListProps {
  readonly list: SavedList;
  readonly onOpen: () => void;
  readonly onDelete: (title: string) => void;
}

function ShelvedList({ list, onOpen, onDelete }: ListProps): ReactNode {
  const t = useText();
  const day = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium" });
  const long = isLong(list.text);
  const reading = useMemo(() => {
    const result = readList(long ? list.text.slice(0, OPENING) : list.text, list.answers);
    return result.ok ? result.value : undefined;
  }, [list, long]);
  const title = tidyName(list.title) || (reading?.title ?? t("ownLists.untitled"));
  const facts = { count: reading?.entries.length ?? 0, date: day.format(list.changedAt) };
  return (
    <li>
      <button type="button" className={styles.open} onClick={onOpen}>
        <b translate="no">{title}</b>
        <small>{t(long ? "ownLists.shelf.long" : "ownLists.shelf.facts", facts)}</small>
      </button>
      <IconButton
        icon="bin"
        label={t("ownLists.shelf.delete", { title })}
        onClick={() => onDelete(title)}
      />
    </li>
  );
}
