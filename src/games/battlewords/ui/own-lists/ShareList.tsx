import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/ShareLink.tsx";
import { makeLink } from "../../words/own/link.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { Note } from "./Note.tsx";
import { useListText } from "./text.ts";

interface Props {
  readonly list: OwnList;
  readonly onClose: () => void;
}

/** The ways to hand a list to a class. */
export function ShareList({ list, onClose }: Props): ReactNode {
  const t = useListText();
  const link = makeLink(location.href, list);
  return (
    <Dialog title={t("share.title")} onDismiss={onClose}>
      {link.ok ? (
        <>
          <p>{t("share.about", { title: list.title })}</p>
          <ShareLink url={link.value} title={list.title} />
        </>
      ) : (
        <Note role="alert">{t("share.tooLong")}</Note>
      )}
    </Dialog>
  );
}
