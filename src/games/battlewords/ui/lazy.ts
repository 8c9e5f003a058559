// Play imports its extras from here, so that it does not wait for them.

import { defineLazy, fromExtras } from "#web/frame/lazy.tsx";

export const extras = defineLazy(() => import("./extras.ts"));

export const ChallengeEnding = fromExtras(extras, "ChallengeEnding");
export const ChallengeLeaderboard = fromExtras(extras, "ChallengeLeaderboard");
export const DailyEnding = fromExtras(extras, "DailyEnding");
export const GameOver = fromExtras(extras, "GameOver");
export const LeaderboardDialog = fromExtras(extras, "LeaderboardDialog");
export const Leagues = fromExtras(extras, "Leagues");
export const LessonMenu = fromExtras(extras, "LessonMenu");
export const LinkDialog = fromExtras(extras, "LinkDialog");
export const Logbook = fromExtras(extras, "Logbook");
export const MenuDialog = fromExtras(extras, "MenuDialog");
export const ResultExtras = fromExtras(extras, "ResultExtras");

const received = defineLazy(() => import("./received.ts"));

export const ReceivedList = fromExtras(received, "ReceivedList");
