import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useFrameText } from "#web/text/frame-text.ts";
import type { View } from "../../rules/view.ts";
import { wasPlayed } from "../my-words/useMyWordsKeeping.ts";
import { Note } from "../own-lists/Note.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { Manifest } from "./Manifest.tsx";
import { makeParcel, optionsOf } from "./parcel.ts";
import { Trouble } from "./Trouble.tsx";
import { useChallengeText } from "./text.ts";
import { type Made, useMaking } from "./useMaking.ts";
import { markOf } from "./verdict.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  /** As the record has it, for which a seed played again is practice too. */
  readonly isPractice: boolean;
}

/** Turns a finished solo game into a challenge, once the player has seen what that sends. */
export function ShareGame({ table: { id, view }, isPractice }: Props): ReactNode {
  const t = useChallengeText();
  const frameText = useFrameText();
  const [isOpen, setIsOpen] = useState(false);
  const [made, setMade] = useState<Made>();
  const untouched = wasPlayed(view) ? undefined : "untouched";
  const noTarget = isPractice ? "practice" : untouched;
  const { parcel, isTitleLeftOut, isSending, refusal, send } = useMaking({
    parcel: makeParcel(optionsOf(view), noTarget ? undefined : markOf(view)),
    key: id,
    part: "sharer",
    onMade: setMade,
  });
  const close = (): void => setIsOpen(false);

  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Icon name="share" />
        {t("share.generate")}
      </Button>
      {isOpen && made && <LinkDialog challenge={made} existed={!made.isNew} onClose={close} />}
      {isOpen && !made && (
        <Dialog
          title={t("share.title")}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{frameText("cancel")}</Button>
              <Button primary aria-busy={isSending} onClick={send}>
                {t(isSending ? "sending" : "share.send")}
              </Button>
            </>
          }
        >
          <p>{t("share.about")}</p>
          {isTitleLeftOut && !refusal && <Note role="status">{t("sent.noTitle")}</Note>}
          <Manifest parcel={parcel} />
          {noTarget && <p>{t(`share.${noTarget}`)}</p>}
          <Trouble refusal={refusal} />
        </Dialog>
      )}
    </>
  );
}
