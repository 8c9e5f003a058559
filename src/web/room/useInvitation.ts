import { useCallback, useEffect, useState } from "react";
import type { Invite } from "#engine/messages.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { Invitation } from "#engine/snapshot.ts";
import { askServer } from "./ask-server.ts";

/** What a link leads to, once the server has said, and a way to ask again. */
export function useInvitation(
  game: string,
  link: Invite | undefined,
): [Result<Invitation> | undefined, () => void] {
  const [answer, setAnswer] = useState<Result<Invitation>>();
  const { room, invite } = link ?? {};
  const ask = useCallback(() => {
    if (!room) setAnswer(refuse("no-such-table"));
    else void askServer<Invitation>(game, "invitation", { room, invite }).then(setAnswer);
  }, [game, room, invite]);
  useEffect(ask, [ask]);
  return [answer, ask];
}
