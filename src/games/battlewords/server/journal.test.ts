import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { serveLessons, sitAtBoard, startLesson } from "#tests/support/battlewords/lessons.ts";
import { device } from "#tests/support/battlewords/wire.ts";
import { post } from "#tests/support/wire.ts";
import { game } from "../rules/game.ts";
import { view } from "../rules/view.ts";

const TODAY = { kind: "daily", date: "2026-03-11" };
const journal = (server, { room, token }) =>
  post(server, "journal", { room, token }, "battlewords");

test("a game's moves go only to its own player, and only once it is over", async () => {
  const server = await serveLessons();
  const [ann, ben] = [await device(server).sit(TODAY), await device(server).sit(TODAY)];
  const { ticket } = ann.attempt;
  await ann.solve(2);
  expect(await journal(server, ticket)).toEqual({ status: 409, refusal: { code: "not-over" } });

  await ann.giveUp();
  const { lines } = await journal(server, ticket);
  expect(view(replay(game, lines).value).board).toEqual(ann.sees.table.view.board);
  // Ben is still playing the same board.
  const asBen = await journal(server, { ...ticket, token: ben.attempt.ticket.token });
  expect(asBen).toEqual({ status: 403, refusal: { code: "not-your-seat" } });
});

test("a lesson's board gives no moves, even when it is over", async () => {
  const server = await serveLessons();
  const { pupils, lesson } = await startLesson(server);
  const board = await sitAtBoard(pupils[0], lesson);
  await board.finish();
  const answer = await journal(server, board.ticket);
  expect(answer).toEqual({ status: 403, refusal: { code: "not-your-seat" } });
});
