// One download, so that the AI's talk has arrived with its setup screen.
export { AiSetup } from "./ai/AiSetup.tsx";
export { AiTalk } from "./ai/AiTalk.tsx";
