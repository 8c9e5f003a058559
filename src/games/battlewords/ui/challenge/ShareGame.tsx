import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useSharedText } from "#web/text/text.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { wasPlayed } from "../my-words/saved-words.ts";
import { Note } from "../own-lists/Note.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { Manifest } from "./Manifest.tsx";
import { makeParcel, optionsOf } from "./parcel.ts";
import { Trouble } from "./Trouble.tsx";
import { type Made, useMaking } from "./useMaking.ts";
import { markOf } from "./verdict.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  /** As the record has it, for which a seed played again is practice too. */
  readonly isPractice: boolean;
}

/** Turns a finished solo game into a challenge, once the player has seen what that sends. */
export function ShareGame({ table: { id, view }, isPractice }: Props): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const [isOpen, setIsOpen] = useState(false);
  const [made, setMade] = useState<Made>();
  const untouched = wasPlayed(view) ? undefined : "untouched";
  const noTarget = isPractice ? "practice" : untouched;
  const { parcel, isTitleLeftOut, pending, refusal, send } = useMaking({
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
        {t("challenge.share.generate")}
      </Button>
      {isOpen && made && <LinkDialog challenge={made} existed={!made.isNew} onClose={close} />}
      {isOpen && !made && (
        <Dialog
          title={t("challenge.share.title")}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{shared("cancel")}</Button>
              <Button primary aria-busy={pending} onClick={send}>
                {t(pending ? "challenge.sending" : "challenge.share.send")}
              </Button>
            </>
          }
        >
          <p>{t("challenge.share.about")}</p>
          {isTitleLeftOut && !refusal && <Note role="status">{t("challenge.sent.noTitle")}</Note>}
          <Manifest parcel={parcel} />
          {noTarget && <p>{t(`challenge.share.${noTarget}`)}</p>}
          <Trouble refusal={refusal} />
        </Dialog>
      )}
    </>
  );
}
