// The peers' game: two players guess in turn for ever, and a hit draws a new secret.
export const hintFor = (secret, guess) => Math.sign(secret - guess);
export const isGuess = (guess) => Number.isInteger(guess) && guess >= 1 && guess <= 100;

export const boardgameIoGame = {
  name: "guess",
  setup: ({ random }) => ({ secret: random.Die(100), moves: 0, last: 0, hint: 0 }),
  playerView: ({ G: { secret, ...view } }) => view,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    guess: {
      client: false,
      move({ G, random }, guess) {
        if (!isGuess(guess)) return "INVALID_MOVE";
        G.moves++;
        G.last = guess;
        G.hint = hintFor(G.secret, guess);
        if (G.hint === 0) G.secret = random.Die(100);
      },
    },
  },
};
