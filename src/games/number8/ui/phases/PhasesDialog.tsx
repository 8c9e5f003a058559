import clsx from "clsx";
import { type ReactNode, useId, useState } from "react";
import { useRouter } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useText } from "../../text/text.ts";
import theme from "../../theme/palette.module.css";
import { useMenuPath } from "../menu/useMainMenu.ts";
import radio from "../radio-tile.module.css";
import { Editor } from "./Editor.tsx";
import { makeLink, type ParsedPhases } from "./link.ts";
import { chooseList, chooseShared, unsavedPhases, useLists } from "./lists.ts";
import { PhaseList } from "./PhaseList.tsx";
import { PhaseListSummary } from "./PhaseListSummary.tsx";
import styles from "./PhasesDialog.module.css";
import sheet from "./sheet.module.css";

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
        className={clsx(sheet.sheet, sheet.fixedHeight)}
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
        {own && <CopyOffer after="list" />}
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

function ListChoice(): ReactNode {
  const t = useText();
  const id = useId();
  const { lists, chosen } = useLists();
  return (
    <fieldset aria-label={t("phases.lists")} className={styles.lists}>
      {lists.map(({ name, phases }) => (
        <RadioTile
          key={name}
          className={radio.tile}
          name={id}
          checked={name === chosen.name}
          onChange={() => chooseList(name)}
        >
          <PhaseListSummary name={name} phases={phases} />
        </RadioTile>
      ))}
    </fieldset>
  );
}

interface OfferProps {
  readonly reading: ParsedPhases;
  /** Called in place of `onClose`, once the list has been chosen. */
  readonly onTaken: () => void;
  readonly onClose: () => void;
}

/** The list that a link brought, or what is wrong with the link. */
export function SharedOffer({ reading, onTaken, onClose }: OfferProps): ReactNode {
  const t = useText();
  if (!reading.ok) {
    return (
      <Dialog
        title={t("phases.link.broken")}
        className={theme.palette}
        onDismiss={onClose}
        actions={
          <Button primary onClick={onClose}>
            {t("phases.link.ok")}
          </Button>
        }
      >
        <p>{t(`phases.link.fault.${reading.refusal.code}`)}</p>
      </Dialog>
    );
  }
  const take = (): void => {
    chooseShared(reading.value);
    onTaken();
  };
  return (
    <Dialog
      title={t("phases.link.title")}
      className={clsx(theme.palette, sheet.sheet)}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("phases.link.decline")}</Button>
          <Button primary onClick={take}>
            {t("phases.link.take")}
          </Button>
        </>
      }
    >
      <p>{t("phases.link.offer", { count: reading.value.length })}</p>
      <PhaseList phases={reading.value} />
    </Dialog>
  );
}
