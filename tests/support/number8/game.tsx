import { act, render } from "@testing-library/react";
import { number8 } from "#games/number8/rules/game.ts";
import { afterMoves } from "#games/number8/testing/position.ts";
import { roomAt } from "#games/number8/testing/room.ts";
import { Game } from "#games/number8/ui/game/Game.tsx";

/**
 * The game as seat 0 sees it, in a room where only the test moves the others. `change` takes any
 * of a snapshot's fields, or a `state`.
 */
export function sitOnline(state, more = {}) {
  let room = { state, sequence: 0, places: roomAt(state).places, held: [0], ...more };
  const controls = {
    // It answers at once, so no move is ever ahead of it.
    playAhead: (move) => controls.play(move),
    getAhead: () => undefined,
    subscribe: () => () => {},
    async play(move) {
      const played = number8.play(room.state, 0, move, 0);
      if (played.ok) change({ state: played.value });
      return played;
    },
    async react(code) {
      const reaction = { code, at: room.sequence };
      change({ places: room.places.with(0, { ...room.places[0], reaction }) });
    },
  };

  function game() {
    const view = number8.view(room.state, 0);
    const { sequence, standInRounds } = room;
    const outcome = number8.outcome(room.state);
    const table = { id: "table", seedHash: "0000", sequence, standInRounds, outcome, view };
    return <Game online room={{ ...room, table }} table={table} controls={controls} />;
  }

  function change(changes) {
    room = { ...room, sequence: room.sequence + 1, ...changes };
    act(() => rerender(game()));
  }

  const { rerender } = render(game());
  return {
    controls,
    change,
    play(...moves) {
      for (const move of moves) change({ state: afterMoves(room.state, move) });
    },
    say(seat, code, data) {
      change({ said: { seat, sequence: room.sequence + 1, remark: { code, data } } });
    },
    reseat: (seat, place) => change({ places: room.places.with(seat, place) }),
  };
}
