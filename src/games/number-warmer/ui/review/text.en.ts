export const en = {
  title: "Game review",
  percent: "{{value}}%",
  tiny: "under 0.1%",
  run: "{{from}}–{{to}}",
  line: {
    only: "It can only be {{number}}!",
    listed: "Still possible: {{runs, list}}",
    scattered: "Still possible: {{count}} numbers between {{from}} and {{to}}",
    found: "It was {{number}}!",
  },
  path: {
    caption: "Its path: from {{start}} to {{end}}",
    still: "Its path: caught at {{start}}, before it could move",
    listed: "Guess by guess, it stood at {{path, list}}.",
    long: "Over {{count}} guesses it went as low as {{low}} and as high as {{high}}.",
  },
  fair: {
    title: "Was it fair?",
    yes: "Yes, it checks out",
    no: "No, something does not match",
    how: "Before the coin flip, the server picked a secret seed and sent both players its fingerprint. Now the seed is out, and this page has played the game again from it.",
    seed: { yes: "The seed has that fingerprint.", no: "The seed has a different fingerprint." },
    coin: { yes: "It gives the same coin flip.", no: "It gives a different coin flip." },
    number: {
      yes: "It puts the number in the same place at every guess.",
      no: "It puts the number somewhere else.",
    },
    verdicts: {
      yes: "It gives the same answer to every guess.",
      no: "It gives a different answer to a guess.",
    },
    proves: "So the number and its moves were fixed by the seed, whatever anyone guessed.",
    limits:
      "This cannot prove that the seed was picked at random, or that nobody with access to the server peeked. The fingerprint below is the one that the server sends now, and this page comes from that server too.",
    seedLabel: "Seed",
    hashLabel: "Fingerprint (SHA-256)",
  },
};
