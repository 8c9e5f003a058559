/** For animation that a script times. frame/base.css turns off CSS animation. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
