import { expose } from "comlink";
import { playMatch } from "./match.ts";

expose(playMatch);
