import type { ReactNode } from "react";
import type { Challenge } from "../../contests/responses.ts";
import { Leaderboard } from "../leaderboard/Leaderboard.tsx";

/** A challenge's leaderboard, on which whoever runs a class may remove any row. */
export function Results({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const { id, kind, isYours } = challenge;
  return <Leaderboard league={{ kind: "challenge", id }} isTeacher={kind === "class" && isYours} />;
}
