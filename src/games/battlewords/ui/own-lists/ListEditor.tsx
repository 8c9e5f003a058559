import { type ReactNode, useRef, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useBack } from "#web/frame/back.ts";
import { useText } from "../../text/text.ts";
import { LONGEST_TITLE, MOST_IN_PLAY } from "../../words/own/own-list.ts";
import { MakeClass } from "../challenge/MakeClass.tsx";
import { Doubts } from "./Doubts.tsx";
import { FillUp } from "./FillUp.tsx";
import { LeftOutLines } from "./LeftOutLines.tsx";
import styles from "./ListEditor.module.css";
import { ListText } from "./ListText.tsx";
import { Note } from "./Note.tsx";
import { ShareList } from "./ShareList.tsx";
import { changeList, type SavedList, savedLists } from "./saved-lists.ts";
import { Tally } from "./Tally.tsx";
import { useIsRudeTitle } from "./useIsRudeTitle.ts";
import { usePlayList } from "./usePlayList.ts";
import { useReading } from "./useReading.ts";
import { WordsRead } from "./WordsRead.tsx";

interface Props {
  readonly list: SavedList;
  readonly onBack: () => void;
  readonly onPlayed: () => void;
  readonly onClose: () => void;
}

/** A list as written, beside what it is read as. Every change is saved as it is made. */
export function ListEditor({ list, onBack, onPlayed, onClose }: Props): ReactNode {
  const t = useText();
  const playList = usePlayList();
  const { title, entries, leftOut, doubts, stocks, fillers, pending, ready } = useReading(list);
  const isTitleRude = useIsRudeTitle(title);
  const [showing, show] = useState<"link" | "class">();
  const hide = (): void => show(undefined);
  const leftOutLines = useRef<HTMLHeadingElement>(null);
  const change = (changed: Partial<SavedList>): void => changeList(list.id, changed);
  // In front of its own dialog, which Back would close whole. With no list there is no shelf to see.
  useBack(savedLists.get().length > 0 ? onBack : undefined, { modal: true });
  const garbled =
    leftOut.some(({ reason }) => reason === "garbled") ||
    entries.some(({ meaning }) => meaning?.includes("\uFFFD"));

  async function play(): Promise<void> {
    if (ready && (await playList(ready, list))) onPlayed();
  }

  return (
    <Dialog
      title={t("ownLists.editor.title")}
      className={styles.editor}
      onDismiss={onClose}
      actions={
        <>
          <Button className={styles.back} onClick={onBack}>
            <Icon name="back" />
            <span>{t("ownLists.editor.back")}</span>
          </Button>
          <Button disabled={!ready} onClick={() => show("link")}>
            {t("ownLists.editor.share")}
          </Button>
          <Button disabled={!ready} onClick={() => show("class")}>
            {t("ownLists.editor.class")}
          </Button>
          <Button primary disabled={!ready} onClick={play}>
            {t("ownLists.play")}
          </Button>
        </>
      }
    >
      <div className={styles.sides}>
        <div className={styles.writing}>
          <label className={styles.name}>
            <span>{t("ownLists.editor.name")}</span>
            <input
              value={list.title}
              placeholder={title}
              maxLength={LONGEST_TITLE}
              onChange={({ target }) => change({ title: target.value })}
            />
          </label>
          {isTitleRude && <Note role="status">{t("ownLists.rudeTitle")}</Note>}
          <ListText text={list.text} onChange={change} />
        </div>
        <div className={styles.reading}>
          <Tally stocks={stocks} fillers={fillers} leftOut={leftOut.length} />
          {!list.text && <p className={styles.help}>{t("ownLists.editor.help")}</p>}
          {pending && <p className={styles.help}>{t("ownLists.editor.pending")}</p>}
          {garbled && <Note>{t("ownLists.garbled")}</Note>}
          {entries.length > MOST_IN_PLAY && (
            <Note>{t("ownLists.sampled", { most: MOST_IN_PLAY })}</Note>
          )}
          <Doubts
            doubts={doubts}
            onAnswer={(answer) => change({ answers: { ...list.answers, ...answer } })}
          />
          {entries.length > 0 && (
            <FillUp stocks={stocks} fillers={fillers} onChange={(spare) => change({ spare })} />
          )}
          <WordsRead
            entries={entries}
            fillers={fillers}
            aside={
              leftOut.length > 0 && (
                <button
                  type="button"
                  className={styles.jump}
                  onClick={() => leftOutLines.current?.focus()}
                >
                  {t("ownLists.leftOut", { count: leftOut.length })}
                </button>
              )
            }
          />
          <LeftOutLines ref={leftOutLines} leftOut={leftOut} />
        </div>
      </div>
      {showing === "link" && ready && <ShareList list={ready} onClose={hide} />}

      {showing === "class" && ready && <MakeClass list={ready} onClose={hide} />}
    </Dialog>
  );
}
