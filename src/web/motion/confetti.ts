import confetti from "canvas-confetti";

export function throwConfetti(colours: readonly string[]): void {
  // The library's worker is made from a blob, which the content security policy forbids.
  void confetti.create(undefined, { resize: true, useWorker: false })({
    colors: [...colours],
    particleCount: 140,
    spread: 85,
    origin: { y: 0.55 },
    disableForReducedMotion: true,
  });
}
