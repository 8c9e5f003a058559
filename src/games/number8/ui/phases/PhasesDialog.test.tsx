import {
  act,
  cleanup,
  fireEvent,
  render,
  renderHook,
  screen,
  within,
} from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { CLASSIC_PHASES, QUICK_PHASES } from "../../rules/phases.ts";
import { phase } from "../../testing/position.ts";
import { Number8 } from "../Number8.tsx";
import { HouseRules } from "../setup/HouseRules.tsx";
import { useHouseRules } from "../setup/next-game.ts";
import { makeLink, parseLink } from "./link.ts";
import { chooseOwn, useLists } from "./lists.ts";
import { PhasesDialog } from "./PhasesDialog.tsx";

const chosenHouseRules = () => renderHook(useHouseRules).result.current;
const listsOnOffer = () => renderHook(useLists).result.current.lists;
const top = () => within([...document.querySelectorAll("dialog")].at(-1) ?? document.body);
const list = (...written) => written.map(phase);

function press(...names) {
  for (const name of names)
    fireEvent.click(top().queryAllByLabelText(name)[0] ?? top().getByText(name));
}

function edit(...written) {
  chooseOwn(list(...written));
  render(<PhasesDialog onClose={() => {}} />);
  press("Edit your own");
}

function follow(link) {
  history.replaceState(null, "", link);
  render(<Number8 />);
}

test("the house rules are the usual ones until a preset or events are chosen", async () => {
  render(<HouseRules keepScore={false} />);
  expect(chosenHouseRules()).toEqual({});
  press("Springfield Events", "Change phases");
  fireEvent.click(await screen.findByText("The classic ten"));
  press("Done");
  expect(screen.getByRole("button").textContent).toBe("The classic ten 10 phases Change phases");
  expect(chosenHouseRules()).toEqual({ phases: CLASSIC_PHASES, twists: true });
});

test("each phase is graded in a word, with its odds", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  chooseOwn(list("r8", "s2", "r11"));
  render(<PhasesDialog onClose={() => {}} />);
  expect(screen.getAllByText("Dealing…")).toHaveLength(3);
  act(() => vi.runAllTimers());
  expect(screen.getAllByText(/holds? it$/).map((odds) => odds.parentElement.textContent)).toEqual([
    "Fair 7% of deals hold it",
    "Easy Nearly every deal holds it",
    "Hard No deal of ten can hold it",
  ]);
});

test("phases and groups are added, resized, moved and removed", () => {
  edit("s3 r4", "r8");
  press("One card more", "Remove run of 4", "Add a colour group", "Move phase 1 later");
  press("Add a phase", "One card fewer", "Move phase 3 earlier", /^1\. run of 8/, "Remove phase 1");
  press("Save and use");
  expect(chosenHouseRules().phases).toEqual(list("s2 r3", "s4 c3"));
});

test("an impossible phase is refused with its reason, and outlasts a reload", () => {
  edit("r11");
  press("One card more");
  top().getByText("That takes 12 cards, and a hand holds only 11, even after drawing.");
  press("One card more", "Save and use");
  expect(top().getByRole("alert").textContent).toMatch("Phase 1 is impossible");
  expect(chosenHouseRules().phases).toEqual(list("r11"));

  cleanup();
  render(<PhasesDialog onClose={() => {}} />);
  press("Go on editing");
  top().getByText("A run cannot go past 12: there are no more numbers.");
});

test("a list cannot be empty, and Undo takes back a removal or a fresh start", () => {
  edit("c5");
  press("Remove phase 1", "Save and use");
  expect(top().getByRole("alert").textContent).toBe("Add at least one phase first.");
  press("Quick game", "Undo", "Undo", "Save and use");
  expect(chosenHouseRules().phases).toEqual(list("c5"));
});

test("a thirteenth phase is refused", () => {
  edit(...Array(12).fill("r5"));
  press("Add a phase");
  top().getByText("A list holds at most 12 phases.");
});

test("Share gives a link to the chosen list", () => {
  edit("c5", "s4");
  press("Save and use", "Share");
  const link = top().getByDisplayValue(/#phases=/).value;
  expect(parseLink(new URL(link).hash).value).toEqual(list("c5", "s4"));
});

test("a shared list is used only when asked, and leaves the player's own alone", async () => {
  chooseOwn(list("c5"));
  follow(makeLink(location.href, list("r5", "s4")));
  await screen.findByText("2. set of 4");
  expect(chosenHouseRules().phases).toEqual(list("c5"));
  press("Use these phases");
  expect(chosenHouseRules().phases).toEqual(list("r5", "s4"));
  expect(listsOnOffer().find(({ name }) => name === "own").phases).toEqual(list("c5"));
  expect(location.hash).toBe("");
});

test("a shared preset is just chosen", async () => {
  follow(makeLink(location.href, QUICK_PHASES));
  fireEvent.click(await screen.findByText("Use these phases"));
  expect(listsOnOffer()).toHaveLength(3);
  expect(chosenHouseRules().phases).toEqual(QUICK_PHASES);
});

test("a damaged link names its cause", async () => {
  follow("#phases=1-s3s3-r");
  await screen.findByText(/^The link was cut short/);
  press("OK");
  expect(document.querySelector("dialog")).toBeNull();
});
