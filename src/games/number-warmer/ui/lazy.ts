import { lazy } from "react";

// Two people need neither of these. Draw each inside a `Suspense`.

export const AiSetup = lazy(async () => ({ default: (await import("./ai-screens.ts")).AiSetup }));

export const AiTalk = lazy(async () => ({ default: (await import("./ai-screens.ts")).AiTalk }));
