import { HOUR } from "#engine/durations.ts";
import { startPeriodicTask } from "#server/periodic-task.ts";
import type { OpenGame, ServedGame, Services } from "#server/served-game.ts";
import { checkEnding, kit, recordEnding } from "./attempts.ts";
import { makeCommands } from "./commands.ts";
import { expireChallenges } from "./expiry.ts";
import { publicOrigin } from "./hub/config.ts";
import { startMirror } from "./hub/mirror.ts";
import { openLessons } from "./lessons/open.ts";
import { LuckChecker } from "./luck/checker.ts";
import { readDailyResults } from "./players/history.ts";
import { makeTokenRows } from "./players/player-rows.ts";
import { PlayerTokens } from "./players/tokens.ts";
import { makeContestRoutes, previewOf } from "./routes.ts";
import type { ContestService } from "./service.ts";
import { BASELINE_VERSION, contestStoreIn, MIGRATIONS } from "./tables.ts";

function open(services: Services): OpenGame {
  const { database, env, log, now, runningTime, report } = services;
  const store = contestStoreIn(database);
  const origin = publicOrigin(env);
  const mirror = startMirror(services, store);
  const tokens = new PlayerTokens(store, services.secret, now);
  const service: ContestService = { ...services, store, tokens, origin, remote: mirror?.lookups };
  const lessons = openLessons(services, kit);
  const luck = new LuckChecker(services);

  async function deleteIdleChallenges(stop: AbortSignal): Promise<void> {
    const options = { runningTime: runningTime(), isMirrored: mirror !== undefined, stop };
    const challenges = await expireChallenges(store, options);
    if (challenges > 0)
      log.info({ challenges }, "Deleted challenges that nobody had used for a year");
  }
  const stopDeleting = startPeriodicTask(HOUR, deleteIdleChallenges, report);

  return {
    ...lessons,
    kit,
    routes: (rooms) => makeContestRoutes(service, rooms).route("/lessons", lessons.routes(rooms)),
    playerRows: (rooms) => makeTokenRows(store, rooms),
    classArchive: (rooms) =>
      mirror?.keepClasses({ game: kit.game.id, rooms, rows: lessons.classRows(rooms) }),
    dailyResults: (players, date, rooms) => readDailyResults(store, players, date, rooms),
    checkEnding: (room, readJournal) => checkEnding(store, luck, room, readJournal),
    onEnding: (room, transaction) =>
      room.isGuarded
        ? lessons.onEnding(room, transaction)
        : recordEnding(contestStoreIn(transaction), room, room.table?.movedAt?.date ?? now()),
    preview: (link) => previewOf(service, link),
    async stop(): Promise<void> {
      luck.stop();
      await stopDeleting();
      await mirror?.stop();
    },
  };
}

export const servedBattleWords: ServedGame = {
  id: kit.game.id,
  migrations: MIGRATIONS,
  baselineVersion: BASELINE_VERSION,
  commands: makeCommands,
  open,
};
