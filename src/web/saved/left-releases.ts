/**
 * Notes that this tab is leaving a release, and gives false if it has left it before. The note goes
 * with the tab and holds nothing of the player's, so a backup has no use for it.
 */
export function leaveOnce(script: string): boolean {
  const mark = `rumpus-left:${script}`;
  if (sessionStorage.getItem(mark)) return false;
  sessionStorage.setItem(mark, "1");
  return true;
}
