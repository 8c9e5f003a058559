import type { Result } from "#engine/result.ts";
import type { Contest } from "../contests/contest.ts";
import { openChallenge } from "./challenges.ts";
import type { StoredContest } from "./contests.ts";
import { openDaily } from "./dailies.ts";
import type { Office } from "./office.ts";

export function openContest(office: Office, contest: Contest): Promise<Result<StoredContest>> {
  return contest.kind === "daily"
    ? openDaily(office, contest.date)
    : openChallenge(office, contest.id);
}
