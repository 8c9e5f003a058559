// Preloaded into a server, so that Number 8's bots move without a pause and rounds go by quickly.
import { kit } from "#games/number8/server/kit.ts";

kit.botPause = () => 0;
