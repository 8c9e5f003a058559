import { useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { useRequest } from "#web/useRequest.ts";
import type { Responses } from "../../contests/responses.ts";
import { ask } from "../contest/ask.ts";
import { type KnownChallenge, noteChallenge } from "../contest/known-challenges.ts";
import { useIsRudeTitle } from "../own-lists/useIsRudeTitle.ts";
import type { Parcel } from "./parcel.ts";

export type Made = Responses["make-challenge"];

interface Offer {
  readonly parcel: Parcel;
  /** The same for every try at one challenge, so that a repeat or a lost answer makes no second. */
  readonly key: string;
  readonly part: KnownChallenge["part"];
  readonly onMade: (made: Made) => void;
}

interface Making {
  /** What `send` sends. */
  readonly parcel: Parcel;
  /** The list's name is unfit to show to others, and has been taken out of the parcel. */
  readonly isTitleLeftOut: boolean;
  readonly pending: boolean;
  readonly refusal?: Refusal;
  readonly send: () => Promise<void>;
}

/** Sends a challenge, one at a time, and lists it among this browser's. */
export function useMaking({ parcel: offered, key, part, onMade }: Offer): Making {
  const [wasTitleRefused, setWasTitleRefused] = useState(false);
  const isTitleLeftOut = useIsRudeTitle(offered.variant.title) || wasTitleRefused;
  const parcel = isTitleLeftOut
    ? { ...offered, variant: { ...offered.variant, title: undefined } }
    : offered;

  const { pending, refusal, send } = useRequest(
    async () => {
      const answer = await ask("make-challenge", { ...parcel, key });
      if (answer.ok) noteChallenge(answer.value, part);
      else if (answer.refusal.code === "rude-title") setWasTitleRefused(true);
      return answer;
    },
    { onAccepted: onMade },
  );

  return { parcel, isTitleLeftOut, pending, refusal, send };
}
