/** Matches the element that has the focus when no control does. */
export const NOWHERE = "body, h1";

/** Gives `element` the focus, if that was dropped when whatever held it went. */
export function catchFocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A screen reader then says where the player is, and Tab goes on from the top of the screen. */
export function catchFocusAtTitle(): void {
  const title = document.querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  catchFocus(title);
}
