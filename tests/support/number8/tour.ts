import { hashText } from "#engine/random.ts";
import { ROOM_FORMAT } from "#engine/room/record.ts";
import { openTable, playAtTable } from "#engine/table.ts";
import { botName } from "#games/number8/bots/levels.ts";
import { playStop } from "#games/number8/testing/tour-player.ts";
import { factsOfGame, optionsAt, tourGame } from "#games/number8/tour/game.ts";
import { starsWon } from "#games/number8/tour/progress.ts";
import { findStop } from "#games/number8/tour/stops.ts";

const MEDIUM = { level: "medium", character: "lisa" };
const MOST_GAMES = 400;

/** The first seeded game at a stop, with Medium as the player, whose stars and last move are as wanted. */
export async function findGame(id, isWanted) {
  const stop = findStop(id);
  for (let game = 0; game < MOST_GAMES; game++) {
    const seed = `${id} ${game}`;
    const { state, moves } = await playStop(stop, MEDIUM, seed);
    if (isWanted(starsWon(stop, factsOfGame(state)), moves.at(-1))) return { stop, seed, moves };
  }
  throw new Error(`No such game at ${id}`);
}

/** What a room would have stored for a game: one change for the deal, and one for each move. */
export function changesOf({ stop, seed, moves }) {
  const options = optionsAt(stop);
  const places = [
    { kind: "person", name: "Ann", avatar: "lisa" },
    ...stop.regulars.map(({ character, level }) => ({
      kind: "bot",
      name: character[0].toUpperCase() + character.slice(1),
      avatar: character,
      bot: botName(level, character),
    })),
  ];
  const tally = places.map(() => 0);
  const room = { format: ROOM_FORMAT.version, id: seed, game: tourGame.id, options, places, tally };
  const steps = [
    openTable(tourGame, { id: seed, options, seats: places.length, seed: hashText(seed) }),
  ];
  for (const [sequence, move] of moves.entries()) {
    const submitted = { ...move, id: `move-${sequence}`, table: seed, sequence };
    steps.push(playAtTable(tourGame, steps.at(-1).table, submitted, 0).value);
  }
  return steps.map(({ table, line }) => ({
    room: { ...room, revision: table.sequence + 1, table },
    line,
  }));
}
