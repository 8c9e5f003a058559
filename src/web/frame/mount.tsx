import "./base.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { wakeSpeakerOnInput } from "../sound/speaker.ts";

export function mount(site: ReactNode): void {
  wakeSpeakerOnInput();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>{site}</StrictMode>,
  );
}
