import { expose } from "comlink";
import { playVisit } from "./visit.ts";

expose(playVisit);
