import { defineLazy } from "#web/frame/lazy.tsx";
import { lateScreen } from "../loading/late-screen.tsx";

export const recordScreen = defineLazy(() => import("./RecordScreen.tsx"));

export const RecordScreen = lateScreen(recordScreen, "RecordScreen");
