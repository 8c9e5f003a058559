/** For movement that a script times. Styles are stilled by frame/base.css. */
export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
