import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { listPath } from "../lessons/address.ts";
import { PageHeader, SoloLink } from "../page/PageHeader.tsx";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { Bottle } from "./Bottle.tsx";
import { useOpenNewList } from "./editor/new-list.ts";
import { FaultNote, UploadButton } from "./editor/Upload.tsx";
import { deleteList } from "./list-in-play.ts";
import type { FileFault } from "./read-file.ts";
import styles from "./ShelfPage.module.css";
import { groupByOrigin, type ShelvedList, useListShelf } from "./shelf.ts";
import { useText } from "./text/text.ts";

/** So few lists can be seen at a glance, and need no search box. */
const FEW = 6;

const MAGNIFIER = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20";

/** The lists on this device. */
export function ShelfPage(): ReactNode {
  const t = useText();
  const lists = useListShelf();
  const openNewList = useOpenNewList();
  const newList = useRef<HTMLButtonElement>(null);
  const [fault, setFault] = useState<FileFault>();
  const [query, setQuery] = useState("");
  const sought = plain(query.trim());
  const found = sought ? lists.filter((list) => holds(list, sought)) : lists;
  const outcome = sought && t("shelf.found", { count: found.length });

  function remove(unwanted: readonly ShelvedList[]): void {
    // The question's dialog must have closed before anything behind it can take the focus.
    flushSync(() => {
      for (const { id } of unwanted) deleteList(id);
    });
    newList.current?.focus();
  }

  return (
    <ThemedPage title={t("title")}>
      <div className={styles.page} data-empty={lists.length === 0}>
        <PageHeader link={<SoloLink />} title={t("title")}>
          <p className={styles.about}>{t("shelf.about")}</p>
        </PageHeader>
        {lists.length === 0 && (
          <div className={styles.welcome}>
            <Bottle />
            <h2>{t("shelf.empty.title")}</h2>
            <p>{t("shelf.empty.body")}</p>
          </div>
        )}
        <div className={styles.tools}>
          <Button primary ref={newList} onClick={() => openNewList()}>
            <Icon name="plus" />
            {t("shelf.new")}
          </Button>
          <UploadButton onRead={openNewList} onFault={setFault} />
          {(lists.length > FEW || query) && (
            <label className={styles.search}>
              <Icon path={MAGNIFIER} />
              <input
                type="search"
                aria-label={t("shelf.search")}
                placeholder={t("shelf.search")}
                value={query}
                onChange={({ target }) => setQuery(target.value)}
              />
            </label>
          )}
        </div>
        <FaultNote fault={fault} />
        <Announcement>{outcome}</Announcement>
        {found.length === 0 && outcome && <p className={styles.nothing}>{outcome}</p>}
        {groupByOrigin(found).map((group) => (
          <Group
            key={group[0]?.origin?.id ?? ""}
            lists={group}
            isWhole={!sought}
            onDelete={remove}
          />
        ))}
        {lists.length > 0 && <CopyOffer after="list" className={styles.offer} />}
      </div>
    </ThemedPage>
  );
}

/** In lower case and without accents. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function holds({ title, origin, text }: ShelvedList, sought: string): boolean {
  return [title, origin?.title ?? "", text].some((part) => plain(part).includes(sought));
}

interface GroupProps {
  readonly lists: readonly ShelvedList[];
  /** A search has hidden none of them. */
  readonly isWhole: boolean;
  readonly onDelete: (lists: readonly ShelvedList[]) => void;
}

/** The weeks of one longer list, which fold away under its title, or else all the other lists. */
function Group({ lists, isWhole, onDelete }: GroupProps): ReactNode {
  const t = useText();
  const title = lists[0]?.origin?.title;
  const cards = (
    <ul className={styles.cards} aria-label={title ?? t("title")}>
      {lists.map((list) => (
        <Card key={list.id} list={list} onDelete={() => onDelete([list])} />
      ))}
    </ul>
  );
  if (title === undefined) return cards;
  return (
    <div className={styles.weeks}>
      <details open>
        <summary>
          <Icon name="next" />
          <b translate="no">{title}</b>
          <small>{t("lists", { count: lists.length })}</small>
        </summary>
        {cards}
      </details>
      {isWhole && (
        <ConfirmButton
          icon="bin"
          label={t("delete.weeks", { title })}
          title={t("delete.weeksSure", { count: lists.length })}
          body={t("delete.weeksGone", { title })}
          confirm={t("delete.confirm")}
          onConfirm={() => onDelete(lists)}
        />
      )}
    </div>
  );
}

interface CardProps {
  readonly list: ShelvedList;
  readonly onDelete: () => void;
}

function Card({ list, onDelete }: CardProps): ReactNode {
  const t = useText();
  const { id, title, count, firstWords, changedAt: date } = list;
  return (
    <li className={styles.card}>
      <div>
        <Link href={`~${listPath(id)}`} translate="no">
          {title}
        </Link>
        <p translate="no">{firstWords.join(" · ")}</p>
        <small>{t(count === undefined ? "shelf.long" : "shelf.facts", { count, date })}</small>
      </div>
      <ConfirmButton
        icon="bin"
        label={t("delete.named", { title })}
        title={t("delete.sure")}
        body={t("delete.gone", { title })}
        confirm={t("delete.confirm")}
        onConfirm={onDelete}
      />
    </li>
  );
}
