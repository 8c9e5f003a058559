import { describe, expect, test } from "vitest";
import { withLanguage } from "#engine/language.ts";
import { device, RULES, WORDS } from "#tests/support/battlewords/wire.ts";
import { serveHere } from "#tests/support/wire.ts";

const TARGET = { score: 41, millis: 187_000 };
const OWN = { ...RULES, list: "own", title: "Week 3" };

describe("making a challenge", () => {
  test("the same words and rules give the same ID, and the first score to beat stands", async () => {
    const server = await serveHere();
    const first = await device(server).share({ target: TARGET });
    expect(first).toMatchObject({ status: 200, kind: "shared", target: TARGET, isNew: true });
    expect(first.id).toMatch(/^[A-Z\d]{8}$/);
    const second = await device(server).share({
      words: WORDS.toReversed(),
      target: { score: 59, millis: 1 },
    });
    expect(second).toMatchObject({ id: first.id, target: TARGET, isNew: false });
    expect((await device(server).share({ variant: { ...RULES, spacer: 2 } })).id).not.toBe(
      first.id,
    );
  });

  test("an ID follows from the server's secret, which outlives a restart", async () => {
    const idOn = async (settings) => (await device(await serveHere(settings)).share()).id;
    const own = { env: { RUMPUS_SECRET: "the host's own, and long enough" } };
    expect(await idOn(own)).toBe(await idOn(own));

    const server = await serveHere();
    const { id } = await device(server).share();
    await server.stop();
    expect(await idOn({ data: server.data })).toBe(id);
    expect(await idOn()).not.toBe(id);
  });

  test("two classes with the same words have separate challenges", async () => {
    const teacher = device(await serveHere());
    const [one, other] = [
      await teacher.share({ variant: OWN }),
      await teacher.share({ variant: OWN }),
    ];
    expect(one).toMatchObject({ kind: "class", isYours: true, variant: { title: "Week 3" } });
    expect(one.id).not.toBe(other.id);
  });

  test("an own list's game that is sent again under its key is one challenge, and only its maker's", async () => {
    const server = await serveHere();
    const [sharer, stranger] = [device(server), device(server)];
    const game = { variant: OWN, key: "one game" };
    const [first, second] = await Promise.all([sharer.share(game), sharer.share(game)]);
    expect([second.id, first.isNew !== second.isNew]).toEqual([first.id, true]);
    const others = [await sharer.share({ ...game, key: "another" }), await stranger.share(game)];
    expect(new Set([first, ...others].map(({ id }) => id)).size).toBe(3);
    expect((await stranger.ask("challenge", { id: first.id })).isYours).toBe(false);
  });

  test("a seed is dropped, as it would give the board away, and so is practice", async () => {
    const seed = { text: "otter", version: 1, chosen: true };
    const made = await device(await serveHere()).share({
      variant: { ...RULES, seed, practice: true },
    });
    expect(made.variant).toEqual({
      ...RULES,
      difficulty: "normal",
      crossword: false,
      practice: false,
    });
  });

  test("only an own list's notes are trusted, and only of their own word", async () => {
    const server = await serveHere();
    const notes = { KELP: { meaning: "forged" }, MAST: { written: "other", meaning: "forged" } };
    const forgedIn = async (variant) => {
      const { id } = await device(server).share({ variant, notes });
      const game = await device(server).sit({ kind: "challenge", id });
      await game.giveUp();
      const { slots } = game.sees.table.view;
      return slots.filter(({ meaning }) => meaning === "forged").map(({ word }) => word.text);
    };
    expect(await forgedIn(RULES)).toEqual([]);
    expect(await forgedIn(OWN)).toEqual(["KELP"]);
  });

  const APART = ["AAAA", "BBBB", "CCCCC", "DDDDD", "EEEEEE", "FFFFFF"];
  test.each([
    [{ words: WORDS.slice(1) }, "malformed"],
    [{ target: { score: 500, millis: 1 } }, "malformed"],
    [{ player: "short" }, "malformed"],
    [{ words: APART }, "not-in-list"],
    [{ variant: { ...RULES, list: "../tables" } }, "not-in-list"],
    [{ words: APART, variant: { ...OWN, crossword: true } }, "cannot-cross"],
    [{ variant: { ...OWN, title: "fuck" } }, "rude-title"],
  ])("%j is refused as %s", async (fields, code) => {
    expect((await device(await serveHere()).share(fields)).refusal.code).toBe(code);
  });

  test("one address cannot try word after word", async () => {
    // 120 in a minute.
    const guesser = device(await serveHere({ env: { LIMIT_SCALE: "0.2" } }));
    const answers = await Promise.all(Array.from({ length: 121 }, () => guesser.share()));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect(answers.filter(({ isNew }) => isNew)).toHaveLength(1);
  });
});

describe("opening a link", () => {
  test("an ID works in any letter case, and an unknown one is refused", async () => {
    const server = await serveHere();
    const { id } = await device(server).share();
    const friend = device(server);
    expect(await friend.ask("challenge", { id: id.toLowerCase() })).toMatchObject({
      id,
      isYours: false,
      isBegun: false,
    });
    expect(await friend.ask("challenge", { id: "NOTHING2" })).toEqual({
      status: 404,
      refusal: { code: "no-such-challenge" },
    });
  });

  test.each(["/", "/battlewords"])(
    "the preview at %s has the score to beat, and no word",
    async (path) => {
      const server = await serveHere();
      const { id } = await device(server).share({
        target: TARGET,
        variant: { ...OWN, title: "Kelp" },
      });
      const page = await (await fetch(`${server.url}${path}?game_id=${id}`)).text();
      expect(page).toContain(
        '"og:title" content="BattleWords challenge: can you beat 41 in 3:07?"',
      );
      expect(page).not.toMatch(new RegExp(WORDS.join("|"), "i"));
    },
  );

  test("a link words its preview or its CSV in its language, and otherwise in English", async () => {
    const server = await serveHere();
    const { id } = await device(server).share({ target: TARGET });
    const read = async (language, path, end = "") =>
      (await fetch(withLanguage(language, server.url + path) + end)).text();
    const csv = `/api/battlewords/challenges/${id}/results.csv`;
    expect(await read("es", `/?game_id=${id}`, ").")).toContain("¿puedes superar 41 en 3:07?");
    expect(await read("fr", "/battlewords/daily")).toContain("Grille du jour BattleWords");
    expect(await read("fr", csv)).toContain("Rang,Nom,Score,Secondes,Fin (UTC)");
    expect(await read("constructor", csv)).toContain("Rank,Name");
  });

  test.each([").", "%20", "_"])("a link with %j stuck to its end has its preview", async (end) => {
    const server = await serveHere();
    const { id } = await device(server).share({ target: TARGET });
    const page = await (await fetch(`${server.url}/?game_id=${id}${end}`)).text();
    expect(page).toContain("can you beat 41 in 3:07?");
  });

  test.each(["/?game_id=NOTHING2", "/?game_id=%22%3E", "/number8?game_id=NOTHING2"])(
    "%s is the plain page",
    async (path) => {
      const response = await fetch((await serveHere()).url + path);
      expect([response.status, await response.text()]).toEqual([
        200,
        expect.not.stringContaining("og:"),
      ]);
    },
  );
});
