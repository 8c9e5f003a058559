import { useCallback, useEffect, useState } from "react";
import { type Result, refuse } from "#engine/result.ts";
import type { Challenge } from "../../contests/answers.ts";
import { gameId } from "../../contests/contest.ts";
import { ask } from "../contest/ask.ts";

interface Lookup {
  /** Absent while the server is being asked. */
  readonly found?: Result<Challenge>;
  readonly retry: () => void;
}

/** Looks a challenge up. Give the component a `key` if its ID can change. */
export function useChallenge(id: string): Lookup {
  const [found, setFound] = useState<Result<Challenge>>();
  const retry = useCallback((): void => {
    setFound(undefined);
    if (gameId.safeParse(id).success) void ask("challenge", { id }).then(setFound);
    else setFound(refuse("no-such-challenge"));
  }, [id]);
  useEffect(retry, [retry]);
  return { found, retry };
}
