import { type ReactNode, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import { useSharedText } from "#web/text/text.ts";
import type { Responses } from "../../contests/responses.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { callContestApi } from "../contest/api.ts";
import { type KnownChallenge, listChallenge } from "../contest/known-challenges.ts";
import { useIsRudeTitle } from "../own-lists/useIsRudeTitle.ts";
import type { Payload } from "./payload.ts";
import styles from "./sending.module.css";

export type MadeChallenge = Responses["make-challenge"];

interface SendOptions {
  readonly payload: Payload;
  /** The same each time one challenge is sent, so that sending it again makes no duplicate. */
  readonly key: string;
  readonly part: KnownChallenge["part"];
  readonly onMade: (made: MadeChallenge) => void;
}

interface Sending {
  /** What `send` sends. */
  readonly payload: Payload;
  /** The list's name is unfit to show to others, and has been taken out of the payload. */
  readonly isTitleLeftOut: boolean;
  readonly pending: boolean;
  readonly refusal?: Refusal;
  readonly send: () => Promise<void>;
}

/** Sends a challenge, one at a time, and lists it among this browser's. */
export function useSendChallenge({ payload: offered, key, part, onMade }: SendOptions): Sending {
  const [wasTitleRefused, setWasTitleRefused] = useState(false);
  const isTitleLeftOut = useIsRudeTitle(offered.variant.title) || wasTitleRefused;
  const payload = isTitleLeftOut
    ? { ...offered, variant: { ...offered.variant, title: undefined } }
    : offered;

  const { pending, refusal, send } = useRequest(
    async () => {
      const answer = await callContestApi("make-challenge", { ...payload, key });
      if (answer.ok) listChallenge(answer.value, part);
      else if (answer.refusal.code === "rude-title") setWasTitleRefused(true);
      return answer;
    },
    { onAccepted: onMade },
  );

  return { payload, isTitleLeftOut, pending, refusal, send };
}

/** Tells the player what will be sent. It is read from the payload itself, so it cannot differ. */
export function WhatIsSent({ payload }: { readonly payload: Payload }): ReactNode {
  const t = useText();
  const { words, notes = {}, variant, target } = payload;
  const lines = [
    t("challenge.sent.words", { words }),
    Object.values(notes).some(({ meaning }) => meaning) && t("challenge.sent.meanings"),
    variant.title && t("challenge.sent.title", { title: variant.title }),
    t(variant.list === "own" ? "challenge.sent.rules" : "challenge.sent.listAndRules"),
    target && t("challenge.sent.target", { count: target.score, time: stopwatch(target.millis) }),
    t("challenge.sent.token"),
  ].filter((line): line is string => Boolean(line));
  return (
    <section className={styles.sent}>
      <h3>{t("challenge.sent.heading")}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>
            <Icon name="check" />
            {line}
          </li>
        ))}
      </ul>
      <p>{t("challenge.sent.nothingElse")}</p>
    </section>
  );
}

interface ButtonsProps extends Pick<Sending, "pending" | "send"> {
  readonly onCancel: () => void;
}

export function SendButtons({ pending, send, onCancel }: ButtonsProps): ReactNode {
  const t = useText();
  const shared = useSharedText();
  return (
    <>
      <Button onClick={onCancel}>{shared("cancel")}</Button>
      <Button primary aria-busy={pending} onClick={send}>
        {t(pending ? "challenge.sending" : "challenge.share.send")}
      </Button>
    </>
  );
}
