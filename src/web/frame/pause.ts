import type { Millis } from "#engine/game.ts";

/** With no download for this long, a screen has all that it was waiting for. */
const QUIET: Millis = 1000;

/** After this, taps no longer count, or a quick player would never get what comes later. */
const FIRST_TAPS: Millis = 4000;

/** Calls `act` once, when the page's downloads and the player's first taps have both paused. */
export function afterPause(cancel: AbortSignal, act: () => void): void {
  const tapsCountUntil = performance.now() + FIRST_TAPS;
  const listening = new AbortController();
  const downloads = new PerformanceObserver(postpone);
  let timer = setTimeout(finish, QUIET);

  function postpone(): void {
    clearTimeout(timer);
    timer = setTimeout(finish, QUIET);
  }
  function stop(): void {
    clearTimeout(timer);
    downloads.disconnect();
    listening.abort();
  }
  function finish(): void {
    stop();
    act();
  }

  const { signal } = listening;
  downloads.observe({ type: "resource" });
  for (const type of ["pointerdown", "keydown"]) {
    const onInput = (): unknown => performance.now() < tapsCountUntil && postpone();
    addEventListener(type, onInput, { signal, passive: true });
  }
  cancel.addEventListener("abort", stop, { signal });
}
