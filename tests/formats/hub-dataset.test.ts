// The sample beside this file is frozen. A new format gets a new sample; this must still open.
import { expect, test } from "vitest";
import { challenge, daily, restoredSite } from "#tests/support/hub-site.ts";
import { standInHub } from "#tests/support/hub-stand-in.ts";
import sample from "./hub-dataset-1.json";

test("format 1: a Hugging Face dataset restores, and needs no rewriting", async () => {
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
  expect(await site.write()).toBe("idle");

  await site.remove(shared, "Ann");
  await site.write();
  expect(hub.json("highscores/highscores.json")).toMatchObject([{ score: 41 }, { score: 30 }]);
  expect(site.logged).toEqual([]);
});
