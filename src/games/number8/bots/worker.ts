import { expose } from "comlink";
import { thinker } from "./thinker.ts";

expose(thinker);
