import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterAll, expect, test, vi } from "vitest";
import { hand, handList, press, reload, resume } from "#tests/support/number8/screens.tsx";
import { position } from "../../testing/position.ts";
import { chosenPack } from "../settings.ts";

const scratch = vi.hoisted(() => `${process.cwd()}/node_modules/.packs-${crypto.randomUUID()}`);

// A copy of the theme's packs and of the file that finds them, with more folders dropped in.
vi.mock("../../theme/packs.ts", () => {
  const theme = "src/games/number8/theme";
  for (const name of ["packs", "packs.ts"])
    cpSync(join(theme, name), join(scratch, name), { recursive: true });
  for (const [folder, manifest] of [
    ["seaside", '{ "title": "By the Sea" }'],
    ["untitled", "{}"],
    ["garbled", "{ title"],
  ]) {
    cpSync(
      join(theme, "art/card-red-homer-01.svg"),
      join(scratch, "packs", folder, "card-red-homer-01.svg"),
    );
    writeFileSync(join(scratch, "packs", folder, "pack.json"), manifest);
  }
  return import(join(scratch, "packs.ts"));
});
afterAll(() => rmSync(scratch, { recursive: true }));

const radio = (name) => screen.findByRole("radio", { name });
const folderOf = (image) => image.getAttribute("src").split("/").at(-2);
const foldersInHand = () => [...handList().querySelectorAll("img")].map(folderOf);
const showsHand = (...folders) => waitFor(() => expect(foldersInHand()).toEqual(folders));

async function openOptionsInMidGame() {
  await resume(position({ hands: ["R1 G2 W", "B3 B4 B5"] }));
  await press("Menu", "Settings");
}

test("a folder that is dropped in is offered under its title, or else its own name", async () => {
  await openOptionsInMidGame();
  await radio("By the Sea");
  const choices = within(screen.getByRole("group", { name: "Card pack" })).getAllByRole("radio");
  expect(choices.map((choice) => choice.closest("label").textContent)).toEqual(
    expect.arrayContaining(["Standard", "Halloween", "By the Sea", "untitled", "garbled"]),
  );
  expect((await radio("Standard")).checked).toBe(true);
});

test("a picture that a pack lacks comes from the standard one", async () => {
  await openOptionsInMidGame();
  await userEvent.click(await radio("By the Sea"));
  await showsHand("seaside", "art", "art");
});

test("a pack takes effect in mid-game, outlasts a reload, and can be put away", async () => {
  await openOptionsInMidGame();
  const cards = hand();
  await userEvent.click(await radio("Halloween"));
  await showsHand("halloween", "halloween", "halloween");
  const players = screen.getByRole("list", { name: "Players" });
  expect(folderOf(players.querySelector("img[src*=avatar]"))).toBe("halloween");
  expect(hand()).toEqual(cards);

  reload();
  await press("Menu", "Settings");
  await showsHand("halloween", "halloween", "halloween");
  await userEvent.click(await radio("Standard"));
  await showsHand("art", "art", "art");
});

test("a chosen pack whose folder is gone gives way to the standard one", async () => {
  chosenPack.set("long-gone");
  await openOptionsInMidGame();
  await radio("Halloween");
  expect((await radio("Standard")).checked).toBe(true);
  expect(foldersInHand()).toEqual(["art", "art", "art"]);
});

test("a picture that cannot be fetched gives way to the standard one, and the options say so", async () => {
  vi.spyOn(HTMLImageElement.prototype, "decode").mockImplementation(async function () {
    if (this.src.includes("halloween/card-green")) throw new Error("offline");
  });
  await openOptionsInMidGame();
  await userEvent.click(await radio("Halloween"));
  await screen.findByText(/could not be downloaded/);
  await showsHand("halloween", "art", "halloween");
});
