/** Downloaded only when somebody wins. If that fails, the win goes ahead without it. */
export function throwConfetti(colours: readonly string[]): void {
  import("canvas-confetti")
    .then(({ default: confetti }) =>
      confetti({
        colors: [...colours],
        particleCount: 140,
        spread: 85,
        origin: { y: 0.55 },
        disableForReducedMotion: true,
      }),
    )
    .catch(() => {});
}
