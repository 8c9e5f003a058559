import "./base.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reloadAfterDeletion } from "../saved/deletion.ts";
import { wakeSpeakerOnInput } from "../sound/speaker.ts";
import { tolerateTranslation } from "./browser-translation.ts";

export async function mount(site: ReactNode): Promise<void> {
  const root = document.getElementById("root") as HTMLElement;
  // The styles hide the site in a browser that is too old, and it must not play on unseen.
  if (getComputedStyle(root).display === "none") return;
  document.getElementById("too-old")?.remove();
  tolerateTranslation();
  wakeSpeakerOnInput();
  reloadAfterDeletion();
  await globalThis.headStart?.styles;
  createRoot(root).render(<StrictMode>{site}</StrictMode>);
}
