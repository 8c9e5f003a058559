import "./base.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import type { GameBox } from "../game-box.ts";
import { reloadAfterDeletion } from "../saved/deletion.ts";
import { wakeSpeakerOnInput } from "../sound/speaker.ts";
import { loadSharedText } from "../text/text.ts";
import { tolerateTranslation } from "./browser-translation.ts";
import { screensOf } from "./Site.tsx";

/** Draws the site once it has what its first screen needs, so that no render is thrown away. */
export async function mount(site: ReactNode, boxes: readonly GameBox[]): Promise<void> {
  const root = document.getElementById("root") as HTMLElement;
  // The styles hide the site in a browser that is too old, and it must not play on unseen.
  if (getComputedStyle(root).display === "none") return;
  document.getElementById("too-old")?.remove();
  tolerateTranslation();
  wakeSpeakerOnInput();
  reloadAfterDeletion();
  const box = boxes.find(({ id }) => id === globalThis.headStart?.game);
  // Importing a script adds any stylesheet of its own that does not apply yet, a second time.
  await globalThis.headStart?.styles;
  // The screens themselves say what has failed.
  await Promise.allSettled([loadSharedText(), box && screensOf(box).load()]);
  createRoot(root).render(<StrictMode>{site}</StrictMode>);
}
