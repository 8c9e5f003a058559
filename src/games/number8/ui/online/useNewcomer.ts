import { useState } from "react";
import * as z from "zod/mini";
import { playerName } from "#engine/name.ts";
import { rememberName, usePlayerName } from "#web/saved/player-name.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { CAST, type Character } from "../../theme/art.ts";

const favourite = defineSetting("number8:online-avatar", z.enum(CAST), "lisa");

export interface Newcomer {
  readonly name: string;
  readonly avatar: Character;
  /** They tried to sit down without a name. */
  readonly nameless: boolean;
  rename(name: string): void;
  pick(avatar: Character): void;
  /** Gives what the server is told, and remembers it for next time. Nothing, without a name. */
  introduce(): { name: string; avatar: Character } | undefined;
}

/** Who is about to sit down. They start with a picture that is not `taken`. */
export function useNewcomer(taken: readonly Character[] = []): Newcomer {
  const [typed, rename] = useState<string>();
  const usual = usePlayerName();
  const name = typed ?? usual;
  const [picked, pick] = useState<Character>();
  const [tried, setTried] = useState(false);
  const free = [favourite.get(), ...CAST].find((id) => !taken.includes(id)) ?? CAST[0];
  const avatar = picked ?? free;
  const tidy = playerName.safeParse(name).data;

  function introduce(): ReturnType<Newcomer["introduce"]> {
    setTried(true);
    if (tidy === undefined) return undefined;
    rememberName(tidy);
    if (picked) favourite.set(picked);
    return { name: tidy, avatar };
  }

  return { name, avatar, nameless: tried && tidy === undefined, rename, pick, introduce };
}
