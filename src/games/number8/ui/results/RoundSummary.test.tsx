import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { refuse } from "#engine/result.ts";
import { sitOnline } from "#tests/support/number8/game.tsx";
import { press } from "#tests/support/number8/screens.tsx";
import { layMove } from "../../rules/moves.ts";
import { afterMoves, cards, position } from "../../testing/position.ts";

vi.mock("#web/motion/confetti.ts");

test("a refused Next round says why", async () => {
  const { controls } = sitOnline(
    afterMoves(
      position({ hands: ["R1 G1 B1 R2 G2 B2 R9", "B7"], drawn: true }),
      layMove([cards("R1 G1 B1"), cards("R2 G2 B2")]),
      { type: "discard", card: "red-9-1" },
    ),
  );
  controls.play = async () => refuse("too-many-today");
  await press("Next round");
  expect((await screen.findByRole("alert")).textContent).toMatch(/Try again tomorrow/);
});
