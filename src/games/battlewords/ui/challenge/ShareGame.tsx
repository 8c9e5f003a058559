import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import type { Options } from "../../rules/options.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { knownWords } from "../known-words.ts";
import { wasPlayed } from "../my-words/saved-words.ts";
import { Note, RefusalNote } from "../page/Note.tsx";
import { LinkDialog } from "./dialogs.tsx";
import { makePayload } from "./payload.ts";
import { type MadeChallenge, SendButtons, useSendChallenge, WhatIsSent } from "./sending.tsx";
import { scoreAndTimeOf } from "./verdict.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  /** As in the record, where a seed that is played again counts as practice too. */
  readonly isPractice: boolean;
}

/** Turns a finished solo game into a challenge, once the player has seen what that sends. */
export function ShareGame({ table: { id, view }, isPractice }: Props): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const [made, setMade] = useState<MadeChallenge>();
  const untouched = wasPlayed(view) ? undefined : "untouched";
  const noTarget = isPractice ? "practice" : untouched;
  const { payload, isTitleLeftOut, pending, refusal, send } = useSendChallenge({
    payload: makePayload(optionsOf(view), noTarget ? undefined : scoreAndTimeOf(view)),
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
          actions={<SendButtons pending={pending} send={send} onCancel={close} />}
        >
          <p>{t("challenge.share.about")}</p>
          {isTitleLeftOut && !refusal && <Note role="status">{t("challenge.sent.noTitle")}</Note>}
          <WhatIsSent payload={payload} />
          {noTarget && <p>{t(`challenge.share.${noTarget}`)}</p>}
          <RefusalNote refusal={refusal} />
        </Dialog>
      )}
    </>
  );
}

/** What a finished game was made from, as far as its view tells. */
function optionsOf({ variant, slots }: View): Options {
  const known = knownWords(slots);
  return {
    variant,
    words: known.map(({ word }) => word.text),
    notes: Object.fromEntries(
      known.map(({ word, written, meaning }) => [word.text, { written, meaning }]),
    ),
  };
}
