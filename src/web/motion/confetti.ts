/** The library is downloaded at the first celebration. If that fails, there is no confetti. */
export function throwConfetti(colours: readonly string[]): void {
  import("canvas-confetti").then(
    ({ default: confetti }) =>
      // The library's worker is made from a blob, which the content security policy forbids.
      confetti.create(undefined, { resize: true, useWorker: false })({
        colors: [...colours],
        particleCount: 140,
        spread: 85,
        origin: { y: 0.55 },
        disableForReducedMotion: true,
      }),
    () => {},
  );
}
