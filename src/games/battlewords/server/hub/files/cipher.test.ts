import { describe, expect, test } from "vitest";
import sample from "#tests/formats/hub-dataset-1.json";
import {
  CLASS,
  GAME,
  pathOf,
  restoredSite,
  TODAY,
  testSite,
  WORDS,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";
import { UNENCRYPTED_TITLE } from "../history.ts";
import { DatasetCipher } from "./cipher.ts";

const CLASS_WORDS = ["SEED", "ROOT", "PETAL", "SPORE", "POLLEN", "NECTAR"];
const DAILY_WORDS = ["UNDO", "PLUG", "BROAD", "TRUNK", "DEADLY", "TRAGIC"];

/** Which of these appear in any commit. Encrypted text is skipped, as it could match by chance. */
function readable(hub, texts) {
  const found = hub.everythingEver().replace(/"sealed": ?"[\w+/=]+"/g, "");
  return texts.filter((text) => found.includes(text));
}

async function played(isPrivate) {
  const hub = standInHub({}, { isPrivate });
  const site = await testSite(hub);
  await site.make(GAME);
  await site.make(CLASS, { kind: "class", words: CLASS_WORDS });
  await site.make(TODAY, { words: DAILY_WORDS });
  await site.addMaker(CLASS, "Teacher");
  for (const contest of [GAME, CLASS, TODAY]) await site.finish(contest, { Grace: 40, Hugo: 30 });
  await site.write();
  await site.rename(CLASS, "Grace", "Gracie");
  await site.remove(CLASS, "Hugo");
  await site.write();
  return { hub, site };
}

const SECRETS = ["Grace", "Gracie", "Hugo", "Teacher", CLASS.id, ...CLASS_WORDS, ...DAILY_WORDS];

test.each([
  ["public", []],
  ["private", [GAME.id, ...WORDS]],
])(
  "no commit of a %s dataset shows a name, a class or a daily, and all comes back",
  async (kind, shown) => {
    const { hub, site } = await played(kind === "private");
    expect(readable(hub, [...SECRETS, GAME.id, ...WORDS])).toEqual(shown);

    const restored = await restoredSite(hub);
    for (const contest of [GAME, CLASS, TODAY]) {
      expect(await restored.find(contest)).toEqual(await site.find(contest));
      expect(await restored.rows(contest)).toEqual(await site.rows(contest));
    }
    expect(await restored.rows(CLASS)).toEqual(["Gracie 40"]);
    expect((await restored.entry(CLASS, "Teacher")).status).toBe("maker");
    await restored.read();
    expect(await restored.write()).toBe("idle");
    expect([site.logged, restored.logged]).toEqual([[], []]);
  },
);

test("a dataset that is made public stops listing its challenges", async () => {
  const { hub, site } = await played(true);
  await site.read();
  hub.isPrivate = false;
  await site.read();
  await site.write();
  expect(JSON.stringify(hub.everything())).not.toContain(GAME.id);
  expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Grace 40", "Hugo 30"]);
});

test("another secret decrypts nothing, changes nothing, and is reported", async () => {
  const { hub } = await played(false);
  const before = hub.everything();
  const other = await restoredSite(hub, { secret: "another" });
  await other.write();
  for (const contest of [GAME, CLASS, TODAY]) expect(await other.find(contest)).toBeUndefined();
  expect(hub.everything()).toEqual(before);
  expect(other.logged).toEqual([expect.stringContaining("another RUMPUS_SECRET")]);
});

test("a row's size does not give the length of its name", () => {
  const sizeOf = (name) => new DatasetCipher("secret").encrypt("row", { name }).sealed.length;
  expect(sizeOf("Al")).toBe(sizeOf("Maximiliana Konstantinou"));
});

describe("a public dataset in format 1", () => {
  const NAMES = [
    "Ann",
    "Ben",
    "Cat",
    "Zoë",
    "Teacher",
    "Week 3",
    GAME.id,
    CLASS.id,
    "KELP",
    "TRAGIC",
  ];

  function released() {
    const hub = standInHub({}, { isPrivate: false });
    hub.put(sample, { title: UNENCRYPTED_TITLE });
    return hub;
  }

  async function upgrade(hub) {
    const site = await restoredSite(hub);
    await site.write();
    await site.compact();
    return site;
  }

  test("is encrypted, and rid of its readable history, with nothing lost", async () => {
    const hub = released();
    expect(readable(hub, NAMES)).toEqual(NAMES);
    const site = await upgrade(hub);
    expect(readable(hub, NAMES)).toEqual([]);
    const restored = await restoredSite(hub);
    for (const contest of [GAME, CLASS, TODAY]) {
      expect(await restored.find(contest)).toEqual(await site.find(contest));
      expect(await restored.rows(contest)).toEqual(await site.rows(contest));
    }
    expect(await restored.rows(GAME)).toEqual(["Zoë 40"]);
    expect((await restored.entry(CLASS, "Teacher")).status).toBe("maker");
    expect((await restored.entry(TODAY, "Cat")).status).toBe("removed");
  });

  test("keeps its history until every file is encrypted", async () => {
    const hub = released();
    await (await restoredSite(hub)).compact();
    expect(hub.titles()).toContain(UNENCRYPTED_TITLE);
  });

  test("keeps what others wrote, in files and in history, and a warning is logged", async () => {
    const hub = released();
    const settings = sample[pathOf(GAME)];
    const theirs = { username: "Old", score: 12, time: 300 };
    hub.put({ [pathOf(GAME)]: { ...settings, users: [theirs, ...settings.users] } });
    const before = hub.titles();
    const site = await upgrade(hub);
    expect(hub.titles().slice(0, -1)).toEqual(before);
    expect(hub.json(pathOf(GAME))).toMatchObject({
      word_list: settings.word_list,
      users: [theirs, { username: "Anonymous" }],
    });
    expect(JSON.stringify(hub.everything())).not.toMatch(/Zoë|Teacher|TRAGIC/);
    expect(site.logged).toEqual([expect.stringContaining("Make the dataset private")]);
  });

  test("is encrypted again if a server that is not yet upgraded writes a class back", async () => {
    const hub = released();
    const site = await upgrade(hub);
    hub.put({ [pathOf(CLASS)]: sample[pathOf(CLASS)] }, { title: UNENCRYPTED_TITLE });
    await site.read();
    await site.write();
    await site.compact();
    expect(readable(hub, NAMES)).toEqual([]);
    expect((await (await restoredSite(hub)).entry(CLASS, "Teacher")).status).toBe("maker");
  });
});
