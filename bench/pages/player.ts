/** Where the player stops: at their first chance to draw, a round's summary, or the game's end. */
export type Goal = "first-turn" | "round-over" | "game-over";

/**
 * Plays Number 8 as a beginner would, by the names of its buttons, from any screen until `goal`.
 * It runs inside the page, so that no round trip to the browser is in what gets measured, and so
 * it can use nothing from outside this function.
 */
export async function playUntil({ goal, pause }: { goal: Goal; pause: number }): Promise<void> {
  const nameOf = (element: Element): string => element.ariaLabel ?? element.textContent.trim();
  const STOPS = {
    "first-turn": /^Draw a card$/,
    "round-over": /^(Next round|Play Again)$/,
    "game-over": /^(Play Again|Try again)$/,
  };
  const BEST_FIRST = [
    /^(Deal!|Single Player|Next round|Discard anyway)/,
    /^Wild as|Phase \d, \d+ cards?$/,
    /^(Draw a card|Lay these down|Lay down)$/,
    /hit here$/,
    /, can hit$/,
    /^Discard (?!pile)/,
  ];

  function spareCard(): HTMLElement | undefined {
    const hand = [...document.querySelectorAll<HTMLElement>('[aria-label="Your hand"] button')];
    const wanted = [...document.querySelectorAll('[aria-label*=": you have "]')].map(nameOf).join();
    const isSpare = (card: HTMLElement): boolean => {
      const [name] = nameOf(card).split(",");
      return name !== "Wild" && !new RegExp(`${name}\\b`).test(wanted);
    };
    return hand.findLast(isSpare) ?? hand[0];
  }

  const giveUpAt = performance.now() + 10 * 60_000;
  while (performance.now() < giveUpAt) {
    const scope = document.querySelector("dialog:modal") ?? document;
    const buttons = [...scope.querySelectorAll<HTMLElement>("button:enabled")];
    const find = (name: RegExp): HTMLElement | undefined =>
      buttons.find((button) => name.test(nameOf(button)));
    if (find(STOPS[goal])) return;
    const mustDiscard = find(/^Discard$/);
    (BEST_FIRST.map(find).find(Boolean) ?? (mustDiscard ? spareCard() : undefined))?.click();
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  throw new Error(`Stuck before ${goal}: ${document.body.textContent}`);
}
