import "#web/frame/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { wakeSpeakerOnInput } from "#web/sound/speaker.ts";
import { App } from "./App.tsx";

wakeSpeakerOnInput();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
