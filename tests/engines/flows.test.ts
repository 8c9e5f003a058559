// The ways into a game and around it. Whoever else takes part is on the wire, with no browser.

import { afterAll, beforeAll, expect, test } from "vitest";
import { askLessons, giveLesson, SEA_WORDS } from "#tests/support/battlewords/lessons.ts";
import { makeClass } from "#tests/support/classes.ts";
import { makeFamily } from "#tests/support/groups.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { dealNumber8Table, playOneTurn, visit } from "#tests/support/relaxed.ts";
import { post } from "#tests/support/wire.ts";
import { playUntil } from "../../bench/pages/player.ts";
import { inEachEngine, inTurn, SITE, startServer } from "./rig/engines.ts";
import { ENTER, eventually } from "./rig/tab.ts";

let server;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Each runs in the page. */
const read = {
  hand: () =>
    [...document.querySelectorAll('[aria-label="Your hand"] button')].map((card) => card.ariaLabel),
  text: () => document.getElementById("root")?.textContent,
  isCovered: () => document.querySelector("#first-paint > *")?.checkVisibility() ?? false,
  output: (name) => document.querySelector(`output[aria-label="${name}"]`).textContent,
};

inEachEngine(
  () => ({ server: server.url }),
  (browser) => {
    let proxy;
    let tab;
    beforeAll(() => {
      ({ proxy, tab } = browser);
    });

    const seeText = (text) =>
      eventually(async () => expect(await tab.run(read.text)).toMatch(text));
    const readOutput = (name) => eventually(() => tab.run(read.output, name));

    // These come first, while the browser has none of each game's files.
    test.each([
      ["/battlewords", "gridcell", /hidden/],
      ["/number8", "button", /^Single Player/],
      ["/number-warmer", "button", "START GAME"],
      ["/", "textbox", /^Enter a code/],
    ])(
      "%s fetches no file twice, and its first paint gives way",
      inTurn,
      async (path, ...control) => {
        await tab.open("about:blank");
        proxy.asked.length = 0;
        await tab.open(SITE + path);
        await tab.see(...control);
        await eventually(async () => expect(await tab.run(read.isCovered)).toBe(false));
        const files = proxy.asked.filter((asked) => asked.startsWith("/assets/"));
        expect(files).not.toEqual([]);
        expect(files.filter((file, index) => files.indexOf(file) < index)).toEqual([]);
      },
    );

    test("an own list is typed and played, and its game is reviewed", inTurn, async () => {
      await tab.open(`${SITE}/battlewords/lists`);
      await tab.press(/^New list/);
      await tab.fill("Type or paste words", `frog${ENTER}pond`);
      await tab.photograph("own-list");
      await tab.press(/^Play/);
      await tab.click("gridcell", /^A1, hidden/);
      await tab.press("Give up");
      await tab.see("heading", "End this game?");
      await tab.press("Give up");
      await seeText(/FROG.*POND|POND.*FROG/s);

      // The finished board must not take this tap while the link's is being dealt.
      await tab.open(`${SITE}/battlewords?seed=abc&v=1`);
      await tab.click("gridcell", /^G11, hidden/);
      await tab.see("gridcell", /^G11, letter/);
      await tab.fill("Your guess", `poll${ENTER}`);
      await tab.see("gridcell", /^G11, letter P, solved/);
      await tab.press("Give up");
      await tab.see("heading", "End this game?");
      await tab.press("Give up");
      await tab.press("Review");
      await seeText("You found 1 of the 6 words, for 7 points.");
      await tab.photograph("battlewords-review");
    });

    test("today's deal gets its par, and a stop of the tour is dealt", inTurn, async () => {
      await tab.run(() => {
        localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
      });
      await tab.open(`${SITE}/`);
      await tab.click("link", /^Today’s deal/);
      await tab.see("button", /^Par\s*(Out|Down|Stuck)/);
      await tab.expectPictures();
      await tab.photograph("number8-today");

      await tab.open(`${SITE}/number8/tour`);
      await tab.see("button", /^Play stop 1/);
      await tab.photograph("number8-map", { alsoWide: true });
      await tab.press(/^Play stop 1/);
      await tab.run(playUntil, { goal: "round-over", pause: 0 });
      await tab.press(/^Review/);
      await seeText(/luck/i);
      await tab.photograph("number8-review");
    });

    test("at a Relaxed table, a dragged discard is shown ahead of the server", inTurn, async () => {
      await tab.open(`${SITE}/number8/online`);
      await tab.fill("Your name", "Ann");
      await tab.click("radio", /^Relaxed/);
      await tab.press("Open a table");
      const [room, invite] = (await tab.valueOf("Link")).split("/").slice(-2);
      const ben = await post(server, "join", { name: "Ben", room, invite }, "number8");
      await tab.press("Deal!");
      const bensTable = async () => (await visit(server, ben)).table;
      await eventually(async () => expect(await bensTable()).toBeDefined());
      async function playBen() {
        while ((await bensTable()).waitingFor[0] === 1) await visit(server, ben, playOneTurn);
      }
      // A Skip that is turned up gives Ben the first turn.
      await playBen();

      await tab.press("Draw a card");
      await eventually(async () => expect(await tab.run(read.hand)).toHaveLength(11));
      await tab.expectPictures();
      const { sequence } = await bensTable();
      const card = (await tab.run(read.hand)).find((name) => /\d$/.test(name));
      {
        using _held = proxy.holdSockets();
        await tab.drag(card, /^Discard pile/);
        // A hand that already holds its phase is asked first.
        await eventually(async () => {
          if (await tab.find("button", "Discard anyway")) await tab.press("Discard anyway");
          expect(await tab.run(read.hand)).toHaveLength(10);
        });
        expect(await bensTable()).toMatchObject({ sequence });
      }
      await eventually(async () => expect(await bensTable()).toMatchObject({ waitingFor: [1] }));

      const seat = await tab.run(() => location.href);
      await tab.open("about:blank");
      await playBen();
      await tab.open(seat);
      await tab.see("heading", "Since your last turn");
      await tab.photograph("number8-recap");
      await tab.press("Take my turn");
      await tab.see("button", "Draw a card");
    });

    test("a TV follows a table", inTurn, async () => {
      const tickets = await dealNumber8Table(server, ["Ann", "Ben", "Cy"]);
      const { token } = await post(server, "give", tickets[0], "watch");
      await tab.open(`${SITE}/number8/watch/${tickets[0].room}/${token}`);
      await tab.expectPictures();
      const [seat] = (await visit(server, tickets[0])).table.waitingFor;
      await visit(server, tickets[seat], playOneTurn);
      await seeText(/(Ann|Ben) (drew|took).* threw/);
      await tab.photograph("number8-tv", { alsoWide: true });
    });

    test("a family is joined, and another device is linked", inTurn, async () => {
      const family = await makeFamily(server, ["Ben"]);
      await tab.open(`${SITE}/`);
      await tab.fill(/^Enter a code/, family.code + ENTER);
      await tab.fill("Your name", "Ann");
      await tab.press("Ask to join");
      await tab.see("heading", "Waiting to be let in");
      const [ben] = family.members;
      const [{ id: request }] = (await ben.view()).newcomers;
      await ben.ask("answer", { request, letIn: true });
      await tab.see("heading", "The Okafors");
      await tab.photograph("family");

      await tab.open(`${SITE}/link`);
      await tab.press("Show a code");
      const code = await readOutput("Link code");
      const tablet = fakeBrowser(server);
      await tablet.post("link/ask", { code });
      await tab.press("Yes, link it");
      await eventually(async () => {
        await tablet.post("link/agree", { code });
        expect(JSON.stringify(await tablet.overview())).toContain("The Okafors");
      });
    });

    test("a teacher opens a lesson, and sees a pupil come", inTurn, async () => {
      await tab.open(`${SITE}/battlewords/teach/new`);
      await tab.fill("Type or paste words", `kelp${ENTER}mast`);
      await tab.press("Open the lesson");
      const pupil = fakeBrowser(server);
      const { group } = await pupil.post("class/enter", { code: await readOutput("Class code") });
      await pupil.post("class/enrol", { group, name: "Zelda", pictures: ["fox", "owl"] });
      const [{ lesson }] = (await askLessons(pupil, "desk", { group })).lessons;
      await askLessons(pupil, "board", { lesson: lesson.id });
      await seeText("Zelda");
      await tab.press("Start");
      await tab.see("button", "Pause");
      await tab.photograph("lesson", { alsoWide: true });
      expect(await askLessons(pupil, "board", { lesson: lesson.id })).toMatchObject({
        kind: "board",
      });
    });

    test("a pupil signs in, and answers a clue", inTurn, async () => {
      const made = await makeClass(server, []);
      const entries = SEA_WORDS.entries.slice(0, 1);
      const lesson = await giveLesson(made, { list: { ...SEA_WORDS, entries } });
      await lesson.control("start");
      await tab.open(`${SITE}/battlewords/class/join/${made.code}`);
      await tab.fill("Your first name", `Ana${ENTER}`);
      for (const picture of ["Fox", "Owl", "Fox", "Owl"]) await tab.click("img", picture);
      await tab.click("gridcell", /a word ends here/);
      await seeText(entries[0].meaning);
      await tab.photograph("pupil");
      await tab.fill("Your guess", entries[0].word + ENTER);
      await eventually(async () => {
        const [{ results }] = (await lesson.report()).pupils;
        expect(results).toMatchObject([{ mark: "known" }]);
      });
    });
  },
);
