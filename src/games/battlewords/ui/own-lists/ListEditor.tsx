import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useBack } from "#web/frame/back.ts";
import { ShareLink } from "#web/share/Share.tsx";
import { useText } from "../../text/text.ts";
import { makeLink } from "../../words/own/link.ts";
import { LONGEST_TITLE, type OwnList } from "../../words/own/own-list.ts";
import { MakeClass } from "../challenge/MakeClass.tsx";
import { listSource } from "../new-board/source.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { Note } from "../page/Note.tsx";
import styles from "./ListEditor.module.css";
import { ListPreview } from "./ListPreview.tsx";
import { ListText } from "./ListText.tsx";
import { changeList, type SavedList, savedLists } from "./saved-lists.ts";
import { useIsRudeTitle } from "./useIsRudeTitle.ts";
import { useListAnalysis } from "./useListAnalysis.ts";

interface Props {
  readonly list: SavedList;
  readonly onBack: () => void;
  readonly onPlayed: () => void;
  readonly onClose: () => void;
}

/** A list as written, beside the words read from it. Every change is saved as it is made. */
export function ListEditor({ list, onBack, onPlayed, onClose }: Props): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const analysis = useListAnalysis(list);
  const { title, ready } = analysis;
  const isTitleRude = useIsRudeTitle(title);
  const [showing, show] = useState<"link" | "class">();
  const hide = (): void => show(undefined);
  // Back leads to the saved lists if there are any. Otherwise it closes the dialog, as usual.
  useBack(savedLists.get().length > 0 ? onBack : undefined, { modal: true });

  async function play(): Promise<void> {
    if (ready && (await start(listSource(ready, list)))) onPlayed();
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
            {t("challenge.class.title")}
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
              onChange={({ target }) => changeList(list.id, { title: target.value })}
            />
          </label>
          {isTitleRude && <Note role="status">{t("ownLists.rudeTitle")}</Note>}
          <ListText text={list.text} onChange={(change) => changeList(list.id, change)} />
        </div>
        <div className={styles.preview}>
          <ListPreview list={list} analysis={analysis} />
        </div>
      </div>
      {showing === "link" && ready && <ShareList list={ready} onClose={hide} />}
      {showing === "class" && ready && <MakeClass list={ready} onClose={hide} />}
    </Dialog>
  );
}

interface ShareProps {
  readonly list: OwnList;
  readonly onClose: () => void;
}

function ShareList({ list, onClose }: ShareProps): ReactNode {
  const t = useText();
  const link = makeLink(location.href, list);
  return (
    <Dialog title={t("ownLists.share.title")} onDismiss={onClose}>
      {link.ok ? (
        <>
          <p>{t("ownLists.share.about", { title: list.title })}</p>
          <ShareLink url={link.value} title={list.title} />
        </>
      ) : (
        <Note role="alert">{t("ownLists.share.tooLong")}</Note>
      )}
    </Dialog>
  );
}
