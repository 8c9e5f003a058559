// Looks through all that a page was sent for anything that it should not know.

import { PatchReader } from "#engine/room/patch.ts";
import { WORDS } from "./script.ts";

/** Keeps each answer that a browser's page gets from now on, and all that its sockets carry. */
export function overhear(page) {
  const heard = [];
  page.on("websocket", (socket) => {
    const patches = new PatchReader();
    function keep({ payload }) {
      const message = JSON.parse(payload);
      // A patch is searched too, and may show only what the snapshot that it leads to may.
      heard.push({ ...message, snapshot: patches.read(message).snapshot });
    }
    socket.on("framesent", keep).on("framereceived", keep);
  });
  page.on("response", (response) => {
    // An answer that a kill or a new page cuts off has no body.
    if (response.url().includes("/api/")) heard.push(response.json().catch(() => ({})));
  });
  return () => Promise.all(heard);
}

/** As a whole word, in either case, and with or without what takes no cell. */
function wordsIn(message) {
  const text = JSON.stringify(message);
  const pattern = (word) => `(?<![\\w-])${word.replace(/[ ']/g, "$&?")}(?![\\w-])`;
  return WORDS.filter((word) => new RegExp(pattern(word), "i").test(text));
}

/** A board may show its solved words, and the rest at its end. A desk waits until play is over. */
function wordsAllowedIn({ snapshot, lessons, lesson }) {
  if (snapshot?.table) {
    const { view, outcome } = snapshot.table;
    return view.slots
      .filter(({ kind }) => outcome || kind === "solved")
      .map((slot) => slot.written);
  }
  const own = lessons?.[0];
  return own?.isDone || (own?.lesson ?? lesson)?.phase?.kind === "ended" ? WORDS : [];
}

/**
 * Lists each hidden word in these messages, and each wrong answer that lacks the reader's `mark`. A
 * word is no longer hidden once they have typed it.
 */
export function leaksIn(messages, mark = undefined) {
  const typed = [];
  return messages.flatMap((message) => {
    if (message.type === "move") typed.push(...wordsIn(message));
    const allowed = [...typed, ...wordsAllowedIn(message)];
    const hidden = wordsIn(message).filter((word) => !allowed.includes(word));
    const marks = JSON.stringify(message).match(/(?<=")zq[a-z][ab](?=[a-z' ]+")/gi) ?? [];
    const others = marks.filter((each) => each.toLowerCase() !== mark);
    return [...hidden, ...others].map((leak) => ({ leak, message }));
  });
}
