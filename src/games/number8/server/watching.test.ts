import { test } from "vitest";
import { playOut } from "#tests/support/play-out.ts";
import { expectWatchersLearnNoSecret } from "#tests/support/watching.ts";
import { standInBot } from "../bots/medium.ts";
import { STANDARD_PHASES } from "../rules/phases.ts";
import { withOtherSecrets } from "../testing/secrets.ts";
import { kit } from "./kit.ts";

test.each([
  [2, {}],
  [6, { keepScore: true, twists: true, phases: STANDARD_PHASES.slice(0, 3) }],
])(
  "no hand or draw changes a byte sent to watchers in a whole game for %i",
  async (seats, rules) => {
    const options = { keepScore: false, undo: false, ...rules };
    const game = { options, seats, seed: "watched", bot: standInBot, limit: 5000 };
    const { journal } = await playOut(kit.game, game);
    await expectWatchersLearnNoSecret(kit, { journal, options, seats, withOtherSecrets });
  },
);
