import { control } from "./controls.ts";
import { named } from "./translate.ts";
import type { Part } from "./visit.ts";
import type { Visitor } from "./visitor.ts";

const HIDDEN_CELL = named("gridcell", "{place}, hidden");
const CELLS = ["C3", "E5", "G7", "B8", "J4"];

export const battleWords: Part = {
  title: "BattleWords",
  routes: {
    solo: {
      title: "a solo game",
      address: "/battlewords",
      first: HIDDEN_CELL,
      play: revealCells,
      rests: true,
      again: HIDDEN_CELL,
    },
    seed: {
      title: "a seed's link, then keys",
      address: "/battlewords?seed=otter&v=1",
      first: HIDDEN_CELL,
      begin: (player) => player.tap(named("textbox", "Your guess")),
      play: pressKeys,
    },
    daily: {
      title: "the daily",
      address: "/battlewords/daily",
      first: HIDDEN_CELL,
      play: revealCells,
      rests: true,
      again: HIDDEN_CELL,
    },
    archive: {
      title: "the daily's archive",
      address: "/battlewords/daily/archive",
      first: control("radio", /\d/),
    },
    challenge: { title: "a challenge", address: challenge, first: HIDDEN_CELL },
    list: { title: "an own list's link", address: shareList, first: named("button", "Play") },
    teach: {
      title: "a teacher's page",
      address: "/battlewords/teach",
      first: named("link", "Start a lesson"),
    },
    class: {
      title: "a class's link",
      address: makeClass,
      first: named("textbox", "Your first name"),
    },
  },
};

async function revealCells(player: Visitor): Promise<void> {
  for (const cell of CELLS) await player.tapAndLook(control("gridcell", new RegExp(`^${cell}\\b`)));
}

async function pressKeys(player: Visitor): Promise<void> {
  for (const letter of "OTTER") await player.tapAndLook(control("button", letter));
}

async function shareList(teacher: Visitor): Promise<string> {
  await teacher.open("/battlewords/lists");
  await teacher.press("New list");
  const words = await teacher.see(control("textbox", /^Type or paste words/));
  await words.fill("seed\nroot\npetal\nspore\npollen\nnectar");
  await teacher.press("Share");
  return teacher.readLink();
}

async function challenge(maker: Visitor): Promise<string> {
  await maker.open("/battlewords");
  await maker.tap(HIDDEN_CELL);
  await maker.press("Give up");
  await maker.page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
  await maker.press("Generate Share Link");
  await maker.press("Send and get link");
  return maker.readLink();
}

async function makeClass(teacher: Visitor): Promise<string> {
  const made = { game: "battlewords", title: "Year 5" };
  const { group } = await teacher.post<{ group: string }>("class/make", made);
  const { joining } = await teacher.post<{ joining: { invite: string } }>("class/view", { group });
  return `/battlewords/class/join/${group}/${joining.invite}`;
}
