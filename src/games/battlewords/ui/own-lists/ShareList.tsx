import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useText } from "../../text/text.ts";
import { makeLink } from "../../words/own/link.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { Note } from "./Note.tsx";

interface Props {
  readonly list: OwnList;
  readonly onClose: () => void;
}

/** The ways to hand a list to a class. */
export function ShareList({ list, onClose }: Props): ReactNode {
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
