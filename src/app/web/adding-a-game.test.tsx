import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, onTestFinished, test, vi } from "vitest";
import { Room } from "#engine/room/room.ts";
import { person } from "#tests/support/race.ts";
import { startRumpus, WITHOUT_PAGES } from "#tests/support/rumpus-process.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { servedNim } from "../../../docs/nim/server/served.ts";
import { App } from "./App.tsx";

vi.mock("./boxes.ts", async (original) => ({
  BOXES: [...(await original()).BOXES, (await import("../../../docs/nim/ui/box.ts")).nimBox],
}));

const read = (path) => readFileSync(path, "utf8");
const blocks = [...read("docs/adding-a-game.md").matchAll(/```(\w+) title="(.+?)"\n(.*?)```/gs)];
const { code, changes } = Object.groupBy(blocks, ([, kind]) =>
  kind === "diff" ? "changes" : "code",
);

test("the guide shows the example's own files, and changes lines that are there", () => {
  const files = readdirSync("docs/nim", { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /(\.tsx?|en\.json)$/.test(path));
  expect(Object.fromEntries(code.map(([, , path, text]) => [path, text]))).toEqual(
    Object.fromEntries(files.map((path) => [path, read(`docs/nim/${path}`)])),
  );
  for (const [, , path, text] of changes) {
    for (const [line] of text.matchAll(/(?<=^[ -]).+/gm)) expect(read(path)).toContain(line);
  }
});

test("the example's code is under 100 lines, blank ones and the lists included", () => {
  const lines = blocks
    .filter(([, kind]) => kind !== "json")
    .flatMap(([, kind, , text]) => text.match(kind === "diff" ? /^\+/gm : /\n/g));
  expect(lines.length).toBeLessThan(100);
});

test("the example is played to a win, from the shelf and through a real server", async () => {
  const server = await startRumpus({ command: WITHOUT_PAGES });
  onTestFinished(server.stop);
  happyDOM.setURL(server.url);
  render(<App />);

  await userEvent.click(await screen.findByRole("link", { name: /Nim/ }));
  await userEvent.click(await screen.findByRole("button", { name: "New game" }));
  for (const [left, taken] of Object.entries({
    "13 left": 1,
    "11 left": 3,
    "7 left": 3,
    "3 left": 3,
  })) {
    await screen.findByText(left);
    await userEvent.click(screen.getByRole("button", { name: `${taken}` }));
  }
  expect((await screen.findByText(/^You/)).textContent).toBe("You win!");
});

test("the example's room shows a watcher the pile", async () => {
  const { kit } = servedNim.open();
  const environment = testEnvironment();
  const plan = { options: null, places: [person("Ann"), person("Ben")] };
  const room = new Room(kit, environment, (await Room.create(kit, environment, plan)).value);
  const watcher = sit(room);
  await sit(room, 0).ask("move", { move: 2 });
  expect(watcher.sees.table.view).toEqual({ left: 11, turn: 1 });
  expect(await watcher.ask("move", { seat: 1, move: 1 })).toBe("only-watching");
});
