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
      const reveal = (cell) => connection.play({ type: "reveal", cell });
      const guess = ({ text }) => connection.play({ type: "guess", text });
      /** Reveals a word's hidden letters from its start. */
      async function uncover(word, { leaving = 0 } = {}) {
        const { board } = connection.sees.table.view;
        const hidden = cellsOf(word).filter(({ row, col }) => board[row][col].kind === "hidden");
        for (const cell of hidden.slice(0, hidden.length - leaving)) await reveal(cell);
      }
      return Object.assign(connection, {
        attempt,
        words,
        uncover,
        /**
         * Solves that many words, in a game that is always ranked: it names the first from one
         * letter and the sixth from none, and uncovers the others. All six score 39.
         */
        async solve(count = words.length) {
          await reveal(cellsOf(words[0])[0]);
          for (const [index, word] of words.slice(0, count).entries()) {
            await (index === 0 || index === 5 ? guess(word) : uncover(word));
          }
        },
        /** Finds one letter, then names these words, as only someone who knew them could. */
        async recite(known = words) {
          await reveal(cellsOf(known[0])[0]);
          for (const word of known) await guess(word);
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
