import clsx from "clsx";
import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import theme from "../../theme/palette.module.css";
import type { LinkReading } from "./link.ts";
import { PhaseList } from "./PhaseList.tsx";
import { chooseShared } from "./saved-lists.ts";
import sheet from "./sheet.module.css";

interface Props {
  readonly reading: LinkReading;
  readonly onClose: () => void;
}

/** The list that a link brought, or what is wrong with the link. */
export function SharedOffer({ reading, onClose }: Props): ReactNode {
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
    onClose();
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
