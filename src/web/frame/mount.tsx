import "./base.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reloadWhenOutlived } from "../saved/deletion.ts";
import { wakeSpeakerOnInput } from "../sound/speaker.ts";

export function mount(site: ReactNode): void {
  wakeSpeakerOnInput();
  reloadWhenOutlived();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>{site}</StrictMode>,
  );
}
