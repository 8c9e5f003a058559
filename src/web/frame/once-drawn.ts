/** Calls `act` as soon as the page has such an element. Returns a function that stops the wait. */
export function onceDrawn(selector: string, act: () => void): () => void {
  const changes = new MutationObserver(look);
  function look(): void {
    if (!document.querySelector(selector)) return;
    changes.disconnect();
    act();
  }
  changes.observe(document.body, { childList: true, subtree: true });
  look();
  return () => changes.disconnect();
}
