import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { playOut } from "#tests/support/play-out.ts";
import { number8 } from "../../rules/game.ts";
import { plainMove } from "../../testing/plain-player.ts";
import { phase } from "../../testing/position.ts";
import { auditGame } from "./audit.ts";
import { Replay } from "./Replay.tsx";

const { state, journal } = await playOut(number8, {
  options: { keepScore: false, undo: true, phases: ["r6", "c5 s2"].map(phase), twists: true },
  seats: 2,
  seed: "house",
  bot: async (view, random) => ({ move: plainMove(view, random) }),
  limit: 5000,
});
const [opening, ...moves] = JSON.parse(JSON.stringify(journal));
const audit = (first) =>
  auditGame(number8.view(state, 0), hashText(state.round.cursor.seed), [first, ...moves]);

test("a game with house rules is found fair, and its replay names the event", () => {
  const { fault, states } = audit(opening);
  expect(fault).toBeUndefined();
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  render(<Replay states={states} places={places} onClose={() => {}} />);
  expect(screen.getByRole("heading").textContent).toMatch(/^Round 1 of \d+: Meltdown$/);
});

test("an event that the seed did not draw is caught", () => {
  const round = { ...opening.state.round, twist: "lottery" };
  const doctored = { ...opening, state: { ...opening.state, round } };
  expect(audit(doctored).fault).toEqual({ kind: "wrong-deal" });
});
