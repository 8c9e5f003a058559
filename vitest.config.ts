import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { NO_ACCOUNTS } from "./tests/support/own-accounts.ts";
import { catalogues } from "./tools/catalogues.ts";

const PATIENT = { testTimeout: 120_000, hookTimeout: 120_000 };
/** Loading the source afresh for each file would take longer than most files' tests. */
const SHARING_MODULES = { isolate: false, restoreMocks: true, unstubEnvs: true };
const IN_A_BROWSER = {
  globalSetup: ["tests/support/build-site.ts"],
  expect: { poll: { timeout: 15_000 } },
};
/** Bots play thousands of games in these, which counting coverage would slow severalfold. */
const WHOLE_GAMES = "src/games/*/rules/game.test.ts";
/** These need WordNet and the other sources, which `npm test` does not install. */
const WORD_LISTS = "tools/words/**/*.test.ts";
const DATABASE_SAMPLES = "tests/formats/database.test.ts";

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores means one file at a time.
    maxWorkers: Math.min(availableParallelism(), 4),
    env: NO_ACCOUNTS,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,tools,bench/luck,bench/server/school}/**/*.test.ts", DATABASE_SAMPLES],
          exclude: [WHOLE_GAMES, WORD_LISTS],
          ...SHARING_MODULES,
          ...PATIENT,
        },
      },
      { test: { name: "games", include: [WHOLE_GAMES], ...PATIENT } },
      {
        test: { name: "cases", include: ["tests/cases/*.test.ts"], ...SHARING_MODULES, ...PATIENT },
      },
      {
        plugins: [catalogues()],
        test: {
          name: "screens",
          include: ["{src,tests/formats}/**/*.test.tsx"],
          environment: "happy-dom",
          setupFiles: ["tests/support/screens-setup.ts"],
          // Not setImmediate: the stand-in for IndexedDB runs on it, and would never finish a commit.
          fakeTimers: {
            toFake: [
              "Date",
              "performance",
              "setTimeout",
              "clearTimeout",
              "setInterval",
              "clearInterval",
              "requestAnimationFrame",
              "cancelAnimationFrame",
            ],
          },
          ...PATIENT,
        },
      },
      {
        test: {
          name: "browser",
          // Only for Chromium's own process dying. A failed check is never tried again.
          retry: { count: 1, condition: /Page crashed/ },
          include: ["tests/{browser,formats}/*.test.ts"],
          exclude: [DATABASE_SAMPLES],
          ...IN_A_BROWSER,
          ...PATIENT,
          testTimeout: 300_000,
        },
      },
      {
        test: {
          name: "postgres",
          // The server's unit tests again, and what only servers that share a database can do.
          include: [
            "src/{server,games/*/server}/**/*.test.ts",
            "tests/postgres/*.test.ts",
            DATABASE_SAMPLES,
          ],
          // These make no query, or none that the others do not.
          exclude: [
            "**/{config,settings-file,rude,hosting}.test.ts",
            "src/server/**/{classroom,data-folder,guards,limits,metrics,pages,periodic-task,previews,proxy,rooms}.test.ts",
            "src/server/**/{client-json,commit-check,request-handler,socket-session,sockets}.test.ts",
            "**/models/{answer,check,models,player,prompt}.test.ts",
          ],
          globalSetup: ["tests/support/postgres-setup.ts"],
          provide: { onPostgres: true },
          ...SHARING_MODULES,
          ...PATIENT,
        },
      },
      {
        test: {
          name: "faults",
          include: ["tests/faults/*.test.ts"],
          globalSetup: ["tests/support/build-site.ts", "tests/support/postgres-setup.ts"],
          ...PATIENT,
        },
      },
      ...["engines", "install"].map((name) => ({
        test: {
          name,
          include: [`tests/${name}/*.test.ts`],
          ...IN_A_BROWSER,
          ...PATIENT,
          testTimeout: 400_000,
        },
      })),
      { test: { name: "words", include: [WORD_LISTS], ...PATIENT } },
    ],
    coverage: {
      provider: "istanbul",
      include: ["src/**/*.{ts,tsx}"],
      reporter: ["text-summary", "html"],
      thresholds: { statements: 80, branches: 80, functions: 80, lines: 80 },
    },
  },
});
