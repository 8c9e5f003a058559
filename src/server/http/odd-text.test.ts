import { expect, test } from "vitest";
import { device } from "#tests/support/battlewords/wire.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

test.each(["a\0b", "a\ud800b"])(
  "%j in an ID or a name is no fault of the server's",
  async (odd) => {
    const server = await serveHere();
    const ann = device(server, odd.repeat(7));
    const contest = { kind: "challenge", id: (await device(server).share()).id };
    await (await ann.sit(contest, { name: odd })).giveUp();
    const answers = [
      await post(server, "host", { name: odd }),
      await post(server, "invitation", { room: odd, invite: odd }),
      await post(server, "accept", { room: odd, invite: odd, name: "Ben" }),
      await post(server, "journal", { room: odd, token: odd }, "number8"),
      await ann.ask("remove", { contest, row: odd }),
      await ann.ask("rename", { contest, name: odd }),
    ];
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    expect((await ann.standings(contest)).rows).toMatchObject([
      { name: expect.stringMatching(/^a.?b$/) },
    ]);
    expect((await openSocket(server, { room: odd, token: odd })).heard[0].type).not.toBe(
      "snapshot",
    );
    expect(server.errors).toEqual([]);
  },
);
