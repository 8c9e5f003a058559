// All of the copy that a first screen does not need. It is one download.

export { CopyQuestion } from "./CopyQuestion.tsx";
export { CopySetting } from "./CopySetting.tsx";
export { keepCopy } from "./keeper.ts";
