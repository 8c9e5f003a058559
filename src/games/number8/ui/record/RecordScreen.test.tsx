import { act, render, screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import sample from "#tests/formats/number8-record-1.json";
import { heading, press } from "#tests/support/number8/screens.tsx";
import { PageLanguage } from "#web/text/language.ts";
import { RecordScreen } from "./RecordScreen.tsx";

const section = (name) => within(screen.getByRole("region", { name }));
const texts = (elements) => elements.map(({ textContent }) => textContent);

function open(stored) {
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  render(<RecordScreen />);
}

test("an empty record welcomes, says how each badge is earned, and leads back", async () => {
  const onBack = vi.fn();
  render(<RecordScreen onBack={onBack} />);
  await heading("A fresh scrapbook");
  expect(section("Badges").getAllByText("Not earned")).toHaveLength(12);
  await press("Reset record");
  expect(screen.queryByRole("dialog")).toBeNull();
  await press("Back");
  expect(onBack).toHaveBeenCalledOnce();
});

test("wins are told by level, by place and by who shared the device", () => {
  open(sample);
  expect(texts(section("Wins").getAllByRole("listitem"))).toEqual([
    "Against Easy 0 of 1",
    "Against Medium No games",
    "Against Hard 1 of 1",
    "On this device 1 of 1",
    "Online 0 of 1",
  ]);
  const household = section("Wins when sharing this device").getAllByRole("listitem");
  expect(texts(household)).toEqual(["Ben 1 of 1", "Ann 0 of 1"]);
});

test("each best game is the best win of its kind", () => {
  open(sample);
  const best = section("Best games").getAllByRole("term");
  expect(best.map((term) => term.parentElement.textContent.split(",")[0])).toEqual([
    "Quickest win3 roundsBen",
    "Widest win2 phases aheadBen",
    "Biggest comeback3 phases behindAnn",
    "Lowest winning score0 pointsBen",
  ]);
});

test.each([
  ["en", /^Ann, 8-phase game, Dec 2\d, 2026$/, /^Earned Dec 2\d, 2026$/],
  ["fr", /^Ann, partie en 8 phases, 2\d déc\. 2026$/, /^Gagné le 2\d déc\. 2026$/],
])("in %s, days are written in that language", async (language, game, badge) => {
  for (const [key, text] of Object.entries(sample)) localStorage.setItem(key, text);
  await act(async () =>
    render(
      <PageLanguage value={language}>
        <RecordScreen />
      </PageLanguage>,
    ),
  );
  await screen.findByText(game);
  expect(screen.getAllByText(badge)).toHaveLength(6);
});

test("a damaged entry is set aside, and costs no other", async () => {
  open({ ...sample, "rumpus:number8:record:torn": "{" });
  await heading("Badges 6 of 12");
  expect(Object.keys(localStorage).filter((key) => key.includes("set-aside"))).toHaveLength(1);
});

test("a reset asks first, and erases only the record", async () => {
  open({ ...sample, "rumpus:number8:talk": '{"format":1,"value":false}' });
  await press("Reset record", "Keep it");
  await heading("Badges 6 of 12");
  await press("Reset record", "Erase it all");
  await heading("A fresh scrapbook");
  expect(Object.keys(localStorage)).toEqual(["rumpus:number8:talk"]);
});
