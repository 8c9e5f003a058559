import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { loadList } from "../../words/load-list.ts";
import { makeLink, parseLink } from "../../words/own/link.ts";
import { MOST_IN_PLAY } from "../../words/own/own-list.ts";
import { MOST_BYTES } from "../../words/own/read-list.ts";
import { NewBoard } from "../new-board/useNewBoard.ts";
import { SharedList } from "../Solo.tsx";
import { OwnLists } from "./OwnLists.tsx";
import { savedLists } from "./saved-lists.ts";
import { useListAnalysis } from "./useListAnalysis.ts";

vi.mock("./useListAnalysis.ts", { spy: true });
vi.mock("../../words/load-list.ts");

const WORDS = ["seed", "root", "petal", "bloom", "pollen", "nectar"];
const entriesOf = (words) => words.map((word) => ({ word }));

const press = (name) => fireEvent.click(screen.getByText(name));
const box = () => screen.getByLabelText("Type or paste words");
const write = (value) => fireEvent.change(box(), { target: { value } });
const rows = (name) => [...screen.getByLabelText(name).children].map((row) => row.textContent);

function upload(text, name = "words.txt") {
  fireEvent.change(screen.getByLabelText("Upload"), {
    target: { files: [new File([text], name)] },
  });
}

function open(Screen = OwnLists) {
  const start = vi.fn(async () => true);
  const onClose = vi.fn();
  render(
    <NewBoard value={start}>
      <Screen onClose={onClose} />
    </NewBoard>,
  );
  return { start, onClose };
}

test("a teacher sees what was read and what was not, and plays it", async () => {
  const { start, onClose } = open();
  write(`# Plants\n${WORDS.join("\n")} - <b>sweet</b>\nsun`);
  expect(rows("6 words read").at(-1)).toBe("NECTAR<b>sweet</b>");
  expect(rows("2 left out")).toEqual([
    "Line 1# PlantsA title or heading",
    "Line 8sunToo short: fewer than 4 letters",
  ]);
  press("Play");
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(start.mock.calls[0][0]).toMatchObject({
    kind: "own",
    title: "Plants",
    entries: entriesOf(WORDS),
  });
});

test("a title that cannot be seen gives way to the list's heading", async () => {
  const { start, onClose } = open();
  write(`# Plants\n${WORDS.join("\n")}`);
  fireEvent.change(screen.getByPlaceholderText("Plants"), { target: { value: "\u3164\u200b" } });
  press("Play");
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(start.mock.calls[0][0].title).toBe("Plants");
});

test("the words that were read come first, with a way down to what was left out", () => {
  open();
  write(`${WORDS.join("\n")}\nsun`);
  const titles = [...document.querySelectorAll("h3")];
  expect(titles.map((title) => title.textContent)).toEqual(["6 words read", "1 left out"]);
  fireEvent.click(screen.getByText("1 left out", { selector: "button" }));
  expect(document.activeElement).toBe(titles[1]);
});

test("a list that is too long to play whole says that it is sampled", () => {
  vi.mocked(useListAnalysis).mockReturnValue({
    entries: Array(MOST_IN_PLAY + 1).fill({ word: "seed" }),
    ...{ leftOut: [], doubts: [], byLength: [], fillers: [] },
  });
  open();
  expect(screen.getByText(/over 5,000 words/).textContent).toContain("a sample");
  vi.mocked(useListAnalysis).mockReset();
});

test("lists outlast the dialog, and one is deleted only when that is confirmed", () => {
  open();
  write("seed\nroo");
  fireEvent.change(screen.getByLabelText("Name"), { target: { value: "Week 1" } });
  press("Lists");
  press("New list");
  write("whale");
  cleanup();

  open();
  fireEvent.click(screen.getByLabelText("Delete Untitled list"));
  expect(savedLists.get()).toHaveLength(2);
  press("Delete");
  expect(savedLists.get()).toHaveLength(1);
  expect(document.activeElement.textContent).toBe("New list");
  press("Week 1");
  expect(box().value).toBe("seed\nroo");
});

test("a short list says what it lacks, and is filled up only when asked", async () => {
  open();
  write("seed\nroot\npetal");
  screen.getByText("A board needs 1 more word of 5 letters.");
  screen.getByText("A board needs 2 more words of 6 letters.");
  expect(screen.getByText("Play").disabled).toBe(true);

  loadList.mockRejectedValueOnce(new Error("offline"));
  press("Fill up");
  await screen.findByText(/would not download/);

  loadList.mockResolvedValue(entriesOf(["lune", "pétal", "phare", "requin", "navire"]));
  fireEvent.change(screen.getByLabelText("Fill up from"), { target: { value: "french" } });
  press("Fill up");
  await screen.findByText(/^Filled up with PHARE/);
  expect(loadList).toHaveBeenLastCalledWith("french");
  expect(screen.getByText("Play").disabled).toBe(false);

  write("seed\nroot\npetal\nbloom");
  expect(rows("2 built-in words added").sort()).toEqual(["NAVIRE", "REQUIN"]);
});

test("a name that a challenge could not carry is pointed out as it is typed", async () => {
  open();
  const name = (value) => fireEvent.change(screen.getByLabelText("Name"), { target: { value } });
  name("Shit words");
  await screen.findByText(/cannot be shown to others/);
  name("Week 1");
  expect(screen.queryByText(/cannot be shown to others/)).toBeNull();
});

test("a doubtful first line is the teacher's to settle", () => {
  open();
  write(`Plants\n\n${WORDS.join("\n")}`);
  screen.getByText("6 words read");
  press("A word to play");
  screen.getByText("7 words read");
});

test.each([
  ["week.docx", "PK", /^Word and other documents/],
  ["week.XLSX", "PK", /^Excel and other workbooks/],
  ["week.pdf", "%PDF-", /^A PDF cannot/],
  ["week.txt", "%PDF-", /^That is not plain text/],
  ["none.txt", "\n", /^That file is empty/],
  ["huge.txt", "a".repeat(MOST_BYTES + 1), /^That is over 1 MB/],
])("%s is refused with its cause, and changes nothing", async (name, text, cause) => {
  open();
  write("seed");
  upload(text, name);
  await screen.findByText(cause);
  expect(box().value).toBe("seed");
});

test("a file fills an empty list at once, but asks before it replaces words", async () => {
  open();
  upload(new Uint8Array([0xe1, ...Buffer.from("rbol")]));
  await screen.findByText(/older encoding/);

  const dataTransfer = { types: ["Files"], files: [new File(["whale"], "sea.txt")] };
  fireEvent(window, Object.assign(new Event("dragover"), { dataTransfer }));
  screen.getByText("Drop the file here");
  fireEvent(window, Object.assign(new Event("drop"), { dataTransfer }));
  await screen.findByText(/^sea.txt will take the place/);
  expect(box().value).toContain("rbol");
  press("Replace");
  expect(box().value).toBe("whale");
});

test("a long paste is kept whole, drawn a page at a time, and is too long for a link", async () => {
  // With a worker that does not download, the page reads the list itself.
  vi.stubGlobal(
    "Worker",
    class {
      postMessage() {
        setTimeout(() => this.onerror());
      }
      terminate() {}
    },
  );
  const letter = (n) => String.fromCharCode(97 + (Math.floor(n) % 26));
  const many = Array.from({ length: 120 }, (_, n) => `zz${letter(n / 26)}${letter(n)}`);
  const text = [...WORDS, ...many].map((word) => `${word} - ${"a thing ".repeat(70)}`).join("\n");
  open();
  fireEvent.paste(box(), { clipboardData: { getData: () => text } });
  expect(box().value.length).toBeLessThan(text.length);
  screen.getByText("Reading this long list…");
  await screen.findByText("126 words read");
  expect(rows("126 words read")).toHaveLength(50);
  fireEvent.click(screen.getByLabelText("Previous page"));
  expect(rows("126 words read")).toHaveLength(26);
  press("Edit");
  expect(box().value).toBe(text);
  press("Share");
  screen.getByText(/too long for a link/);
});

test("the link holds the list that is on screen", () => {
  open();
  write(`Plants:\n${WORDS.join(", ")}`);
  press("Share");
  const { hash } = new URL(screen.getByLabelText("Link").value);
  expect(parseLink(hash).value).toEqual({ title: "Plants", entries: entriesOf(WORDS) });
});

test("a pupil gets the title and no words, and the offer stands until a board is laid out", async () => {
  const list = { title: "Week <12>", entries: entriesOf(WORDS) };
  history.replaceState(null, "", makeLink(location.href, list).value);
  const { start } = open(SharedList);
  await screen.findByText("Week <12>");
  expect(document.body.innerHTML).not.toMatch(new RegExp(WORDS.join("|"), "i"));

  start.mockResolvedValueOnce(false);
  press("Play");
  await waitFor(() => expect(start).toHaveBeenCalledWith({ kind: "own", ...list }));
  fireEvent.click(await screen.findByText("Play"));
  await waitFor(() => expect(location.hash).toBe(""));
  expect(document.querySelector("dialog")).toBeNull();
  expect(savedLists.get()).toEqual([]);
});

test("a damaged link names its cause", async () => {
  history.replaceState(null, "", "#list=1.abc");
  const { start } = open(SharedList);
  within(await screen.findByRole("dialog")).getByText(/^Its end is missing/);
  expect(start).not.toHaveBeenCalled();
});
