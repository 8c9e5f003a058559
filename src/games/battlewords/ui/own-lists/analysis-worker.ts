import { analyseText } from "./analysis.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof analyseText>>) => {
  postMessage(analyseText(...data));
});
