import * as z from "zod/mini";
import { defineSetting, type Setting } from "../saved/setting.ts";

/** A saved volume, from 0 to 1. */
export function defineVolume(name: string, initial: number): Setting<number> {
  return defineSetting(name, z.number().check(z.gte(0), z.lte(1)), initial);
}
