import { expect, test } from "vitest";
import { parseLink } from "./links.ts";

const BOXES = [{ id: "race" }, { id: "words", query: "game_id" }];
const [ROOM, TOKEN] = ["19f3c2a1b04e5d6c7f80", "0a1b2c3d4e5f6abcdefa"];
const INVITE = `/race/join/${ROOM}/${TOKEN}`;

test.each([
  [`https://rumpus.example${INVITE}`, INVITE],
  [`rumpus.example${INVITE}`, INVITE],
  [`http://192.168.1.7:7860${INVITE}/`, `${INVITE}/`],
  [`Play with me! <https://race.example${INVITE}>. See you at 8`, INVITE],
  [`https://rumpus.example${INVITE} 8pm`, INVITE],
  [`https://rumpus.example/ra ce/jo in/${ROOM}/0a1b2c3d4e5f6ab cdefa bye`, INVITE],
  [`https://rumpus.example/race/join/ ${ROOM} /${TOKEN}`, INVITE],
  [`https://rumpus.example\u200b${INVITE}`, INVITE],
  ["Rumpus.example/Race/join/CDFHJK 2day", "/race/join/CDFHJK"],
  ["https://rumpus.example/race is fun", "/race"],
  ["(https://rumpus.example/link/CDFHJK)", "/link/CDFHJK"],
  ["https://rumpus.example/family/join/aB/cD", "/family/join/aB/cD"],
  ["https://rumpus.example/words#list=AbC-d+E fG_h9 enjoy", "/words#list=AbC-d+EfG_h9"],
  ["https://rumpus.example/words?seed=otter#kept", "/words?seed=otter#kept"],
  ["Beat me: https://old.example/?lang=fr&game_id=-aB3_x9_!", "/words?game_id=-aB3_x9_"],
  ["https://rumpus.example/words?game_id= BCDF2345", "/words?game_id=BCDF2345"],
  ["https://race/words/daily", "/words/daily"],
])("%j leads to %j", (pasted, path) => {
  expect(parseLink(pasted, BOXES)).toBe(path);
});

test.each([
  "CDFHJK",
  "https://elsewhere.example/",
  "//elsewhere.example/racecar",
  "https://elsewhere.example/race.html",
  "javascript:alert(1)",
])("%j is no link of this site", (pasted) => {
  expect(parseLink(pasted, BOXES)).toBeUndefined();
});
