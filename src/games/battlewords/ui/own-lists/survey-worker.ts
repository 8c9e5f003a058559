import { survey } from "./survey.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof survey>>) => {
  postMessage(survey(...data));
});
