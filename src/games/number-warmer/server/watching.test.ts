import { test } from "vitest";
import { hashText } from "#engine/random.ts";
import { playOut } from "#tests/support/play-out.ts";
import { expectWatchersLearnNoSecret } from "#tests/support/watching.ts";
import { sparkyAt } from "../bots/sparky.ts";
import { makeKit } from "./kit.ts";

const kit = makeKit({ bot: () => undefined });

const another = (number) => (number % 100) + 1;
const withOtherSecrets = (state) => ({
  ...state,
  mystery: another(state.mystery),
  path: state.path.map(another),
  cursor: { seed: hashText("another world"), position: 77 },
});

test.each([false, true])(
  "the mystery number changes no byte sent to watchers in a whole game, tricky: %s",
  async (tricky) => {
    const game = { options: { tricky }, seats: 2, bot: sparkyAt("medium"), limit: 500 };
    for (let seed = 0; seed < 10; seed++) {
      const { journal } = await playOut(kit.game, { ...game, seed });
      await expectWatchersLearnNoSecret(kit, { ...game, journal, withOtherSecrets });
    }
  },
);
