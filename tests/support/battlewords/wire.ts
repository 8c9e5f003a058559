import { cellsOf } from "#games/battlewords/rules/board.ts";
import { query } from "../storage.ts";
import { openSocket, post } from "../wire.ts";

export const WORDS = ["KELP", "MAST", "CORAL", "WHARF", "ANCHOR", "LAGOON"];
export const RULES = { list: "wordlist", mode: "classic", spacer: 1 };

/** A device, which makes requests under its own token: as a program, or from a `fakeBrowser`. */
export function device(server, player = crypto.randomUUID(), browser = undefined) {
  const ask = (route, body = {}) =>
    browser
      ? browser.post(`battlewords/${route}`, { player, ...body })
      : post(server, route, { player, ...body }, "battlewords");
  return {
    player,
    ask,
    share: (fields = {}) => ask("make-challenge", { words: WORDS, variant: RULES, ...fields }),
    standings: (league, fields = {}) => ask("leaderboard", { league, ...fields }),
    /** Takes the seat of the latest attempt. */
    async sit(contest, fields = {}) {
      const attempt = await ask("attempt", { contest, ...fields });
      const connection = await openSocket(server, attempt.ticket);
      const words = await hiddenWords(server, attempt.ticket);
      return Object.assign(connection, {
        attempt,
        words,
        /** Finds one letter, then names that many words. */
        async solve(count = words.length) {
          await connection.play({ type: "reveal", cell: cellsOf(words[0])[0] });
          for (const { text } of words.slice(0, count))
            await connection.play({ type: "guess", text });
        },
        giveUp: () => connection.play({ type: "give-up" }),
      });
    },
  };
}

/** Reads the hidden words from the database, since no player is sent them. */
async function hiddenWords(server, { room }) {
  const [{ record }] = await query(server, "SELECT record FROM rooms WHERE id = $1", [room]);
  return JSON.parse(record).table.state.words.map(({ text, row, col, direction }) => ({
    text,
    row,
    col,
    direction,
  }));
}
