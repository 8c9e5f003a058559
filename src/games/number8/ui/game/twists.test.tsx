import { screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import {
  button,
  dialog,
  hand,
  press,
  prompt,
  reload,
  resume,
} from "#tests/support/number8/screens.tsx";
import { phase, position } from "../../testing/position.ts";

test("a round opens with its event, once, and the chip and the rules recall it", async () => {
  await resume(position({ hands: ["R1 R2", "B1"], twist: "blackout" }));
  const rule = within(await dialog("Blackout")).getByRole("alert");
  expect(rule.textContent).toMatch("Nobody may take from the discard pile.");
  await userEvent.click(rule);
  expect(prompt()).toBe("Your turn! Take from the draw pile.");

  reload();
  await press(/^Discard pile/);
  expect(screen.queryByRole("dialog")).toBeNull();
  await screen.findByText(/^It’s a blackout/);
  await press("This round’s event: Blackout", "Got it!", "How to play");
  within(await dialog("How to play")).getByText("Spite Fence");
});

test("behind a spite fence only cards for one's own groups are marked", async () => {
  const laid = [["set R5 G5"], ["set B6 Y6"]];
  await resume(position({ hands: ["B5 R6 R9", "B1"], laid, drawn: true, twist: "spite-fence" }));
  await press("Got it!");
  expect(hand()).toEqual(["blue 5, can hit", "red 6", "red 9"]);
});

test("the lottery's winner is told of the leap, and a standard phase keeps its name", async () => {
  const phases = ["c5", "s4", "r8", "s3"].map(phase);
  const laid = [["colour R5 R6"]];
  await resume(position({ hands: ["B1", "B2"], laid, phases, drawn: true, twist: "lottery" }));
  await press("Got it!");
  screen.getByText("Paint the Town");
  await press("blue 1", "Discard blue 1");
  await button("Next round");
  const summary = within(await dialog("Ann went out!"));
  summary.getByText("Jackpot! On to phase 3");
  summary.getByText("Canyonero 8");
});
