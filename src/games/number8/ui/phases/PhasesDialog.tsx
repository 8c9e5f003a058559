import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { useRouter } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useText } from "../../text/text.ts";
import { useMenuPath } from "../menu/useMainMenu.ts";
import { Editor } from "./Editor.tsx";
import { ListChoice } from "./ListChoice.tsx";
import { makeLink } from "./link.ts";
import { PhaseList } from "./PhaseList.tsx";
import { useLists } from "./saved-lists.ts";
import sheet from "./sheet.module.css";
import { unsavedPhases } from "./useEditing.ts";

interface Props {
  readonly onClose: () => void;
}

/** Chooses the next game's phases, and leads on to editing and sharing them. */
export function PhasesDialog({ onClose }: Props): ReactNode {
  const t = useText();
  const { lists, chosen } = useLists();
  const router = useRouter();
  const home = router.hrefs(useMenuPath(), router);
  const [over, setOver] = useState<"editor" | "link">();
  const own = lists.find(({ name }) => name === "own");
  const editing = own ? "edit" : "make";
  const back = (): void => setOver(undefined);
  return (
    <>
      <Dialog
        title={t("phases.title")}
        className={clsx(sheet.sheet, sheet.steady)}
        onDismiss={onClose}
        actions={
          <>
            <Button onClick={() => setOver("editor")}>
              {t(unsavedPhases.get() ? "phases.resume" : `phases.${editing}`)}
            </Button>
            <Button onClick={() => setOver("link")}>{t("phases.share")}</Button>
            <Button primary onClick={onClose}>
              {t("phases.done")}
            </Button>
          </>
        }
      >
        <ListChoice />
        <PhaseList phases={chosen.phases} />
      </Dialog>
      {over === "editor" && <Editor start={(own ?? chosen).phases} onClose={back} />}
      {over === "link" && (
        <Dialog title={t("phases.shareTitle")} onDismiss={back}>
          <ShareLink
            url={makeLink(new URL(home, location.href).href, chosen.phases)}
            title={t("phases.shareMessage")}
          />
        </Dialog>
      )}
    </>
  );
}
