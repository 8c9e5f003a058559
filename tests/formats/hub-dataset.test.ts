// The samples beside this file are frozen. A new format gets a new sample; these must still open.
import { expect, test } from "vitest";
import { challenge, daily, restoredSite } from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";
import format1 from "./hub-dataset-1.json";
import format2 from "./hub-dataset-2.json";
import lucky from "./hub-lucky-2.json";

test.each([
  [1, "committed", format1],
  [2, "idle", format2],
])(
  "format %d: a Hugging Face dataset restores, and its first write is %s",
  async (_, write, sample) => {
    const hub = standInHub(sample);
    const site = await restoredSite(hub);
    const [shared, lesson, date] = [
      challenge("BCDFGHJK"),
      challenge("LMNPQRST"),
      daily("2026-03-04"),
    ];
    expect((await site.find(shared)).target).toEqual({ score: 35, millis: 99_500 });
    expect(await site.rows(shared)).toEqual(["Zoë 40"]);
    expect(await site.find(lesson)).toMatchObject({
      kind: "class",
      options: { variant: { title: "Week 3" }, notes: { KELP: { meaning: "a seaweed" } } },
    });
    expect((await site.entry(lesson, "Teacher")).status).toBe("maker");
    const first = { text: "DEADLY", row: 9, col: 1, direction: "across" };
    expect((await site.find(date)).options.places[0]).toMatchObject(first);
    expect(await site.rows({ ...date, kind: "week" })).toEqual(["Ben 41", "Ann 30"]);
    expect((await site.entry(date, "Cat")).status).toBe("removed");
    expect(await site.write()).toBe(write);

    await site.remove(shared, "Ann");
    await site.write();
    expect(hub.json("highscores/highscores.json")).toMatchObject([{ score: 41 }, { score: 30 }]);
    expect(site.logged).toEqual([]);
  },
);

test("format 1: a row that was edited is not ranked", async () => {
  const edited = JSON.parse(JSON.stringify(format1).replaceAll('"score":41', '"score":59'));
  const site = await restoredSite(standInHub(edited));
  expect(await site.rows(daily("2026-03-04"))).toEqual(["Ann 30"]);
});

test("format 2: a game that was too lucky comes back with its score, and unranked", async () => {
  const site = await restoredSite(standInHub({ ...format2, ...lucky }));
  const date = daily("2026-03-04");
  expect(await site.rows(date)).toEqual(["Ben 41", "Ann 30"]);
  expect(await site.entry(date, "Dan")).toMatchObject({ status: "lucky", score: 59 });
});
