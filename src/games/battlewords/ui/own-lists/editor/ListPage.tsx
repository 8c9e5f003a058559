import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconLink, LinkButton } from "#web/controls/LinkButton.tsx";
import { ScrollCue } from "#web/controls/ScrollCue.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { ShareLink } from "#web/share/Share.tsx";
import { makeLink } from "../../../words/own/link.ts";
import { LONGEST_TITLE, type OwnList } from "../../../words/own/own-list.ts";
import { SOLO_PATH } from "../../contest/address.ts";
import { LISTS_PATH, newLessonPath } from "../../lessons/address.ts";
import { requestedBoard } from "../../new-board/requested-board.ts";
import { listSource } from "../../new-board/source.ts";
import { Note } from "../../page/Note.tsx";
import { ThemedPage } from "../../page/ThemedPage.tsx";
import { changeList, isLong } from "../editing.ts";
import { deleteList } from "../list-in-play.ts";
import { readPlayable } from "../playable.ts";
import { savedLists } from "../saved-lists.ts";
import { useBorrowedMeanings } from "../table/useBorrowedMeanings.ts";
import { WordTable } from "../table/WordTable.tsx";
import { useText } from "../text/text.ts";
import { useIsRudeTitle } from "../useIsRudeTitle.ts";
import { type OpenList, useOpenList } from "../useOpenList.ts";
import styles from "./ListPage.module.css";
import { ListSettings } from "./ListSettings.tsx";
import { ListText } from "./ListText.tsx";
import { isNewList, useOpenNewList } from "./new-list.ts";
import { WeeksOffer } from "./WeeksOffer.tsx";

const PENCIL = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7 17 10.5";

/** A list as written, beside what is read from it. Every change is saved as it is made. */
export function ListPage({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const sides = useRef<HTMLDivElement>(null);
  const [, navigate] = useLocation();
  const openNewList = useOpenNewList();
  const list = useOpenList(id);
  const { saved, reading, playable } = list;
  const borrowed = useBorrowedMeanings(playable);
  const isTitleRude = useIsRudeTitle(saved.title || reading.title);
  const isSaved = savedLists.find(id) !== undefined;
  const [isExpected, setIsExpected] = useState(isNewList);
  if (isSaved && !isExpected) setIsExpected(true);
  useEffect(focusTitleIfLost, []);

  function remove(): void {
    deleteList(id);
    navigate(`~${LISTS_PATH}`, { replace: true });
  }

  return (
    <ThemedPage title={isSaved ? playable.title : t("editor.title")}>
      <div className={styles.page}>
        <header className={styles.header}>
          <IconLink href={`~${LISTS_PATH}`} icon="back" label={t("editor.back")} />
          <h1 className="for-screen-readers">{t("editor.title")}</h1>
          <label className={styles.name}>
            <input
              aria-label={t("editor.name")}
              value={saved.title}
              placeholder={reading.title ?? t("editor.unnamed")}
              data-titled={reading.title !== undefined}
              maxLength={LONGEST_TITLE}
              onChange={({ target }) => changeList(id, { title: target.value })}
            />
            <Icon path={PENCIL} strokeWidth={2} />
          </label>
          {isSaved && (
            <ConfirmButton
              icon="bin"
              label={t("delete.this")}
              title={t("delete.sure")}
              body={t("delete.gone", { title: playable.title })}
              confirm={t("delete.confirm")}
              onConfirm={remove}
            />
          )}
        </header>
        <ScrollCue area={sides} />
        <div ref={sides} className={styles.sides}>
          <div className={styles.writing}>
            {!isExpected && <Note>{t("editor.missing")}</Note>}
            {isTitleRude && <Note role="status">{t("editor.rudeTitle")}</Note>}
            <ListText
              list={saved}
              takesFocus={isExpected && !isSaved}
              onAnotherList={openNewList}
            />
            <ListSettings id={id} list={playable} borrowed={borrowed} />
          </div>
          <WordTable
            list={list}
            borrowed={borrowed}
            above={<WeeksOffer list={list} onMade={() => navigate(`~${LISTS_PATH}`)} />}
            below={<CopyOffer after="list" isUnfinished={playable.entries.length === 0} />}
          />
        </div>
        <Actions list={list} />
      </div>
    </ThemedPage>
  );
}

function Actions({ list }: { readonly list: OpenList }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [shared, setShared] = useState<OwnList>();
  const { saved, playable, isStale } = list;
  const isReady = isStale ? saved.text !== "" && !isLong(saved.text) : playable.entries.length > 0;

  /** The table may be a keystroke behind, so the text is then read again. */
  function withLatest(act: (latest: OwnList) => void): void {
    const latest = isStale ? readPlayable(saved, t("untitled")) : playable;
    if (latest.entries.length > 0) act(latest);
  }

  function play(latest: OwnList): void {
    requestedBoard.set(listSource(latest, saved));
    navigate(`~${SOLO_PATH}`);
  }

  const lesson = (
    <>
      <Icon name="blackboard" />
      {t("editor.lesson")}
    </>
  );
  return (
    <div className={styles.actions}>
      <Button
        className={styles.share}
        aria-haspopup="dialog"
        disabled={!isReady}
        onClick={() => withLatest(setShared)}
      >
        <Icon name="share" />
        <span>{t("editor.share")}</span>
      </Button>
      {isReady ? (
        <LinkButton href={`~${newLessonPath({ list: saved.id })}`} className={styles.lesson}>
          {lesson}
        </LinkButton>
      ) : (
        <Button disabled className={styles.lesson}>
          {lesson}
        </Button>
      )}
      <Button primary className={styles.play} disabled={!isReady} onClick={() => withLatest(play)}>
        <Icon name="play" />
        {t("editor.play")}
      </Button>
      {shared && <ShareList list={shared} onClose={() => setShared(undefined)} />}
    </div>
  );
}

interface ShareProps {
  readonly list: OwnList;
  readonly onClose: () => void;
}

function ShareList({ list, onClose }: ShareProps): ReactNode {
  const t = useText();
  const link = makeLink(location.origin + SOLO_PATH, list);
  return (
    <Dialog title={t("share.title")} onDismiss={onClose}>
      {link.ok ? (
        <>
          <p>{t("share.about", { title: list.title })}</p>
          <ShareLink url={link.value} title={list.title} />
          <p className={styles.aside}>{t("share.noResults")}</p>
        </>
      ) : (
        <Note role="alert">{t("share.tooLong")}</Note>
      )}
    </Dialog>
  );
}
