import type { ComponentProps, ReactNode } from "react";
import { NAME_LIMIT } from "#engine/name.ts";

/** Takes a player's name in any script. It has no look of its own. */
export function NameInput(props: ComponentProps<"input">): ReactNode {
  return (
    <input
      dir="auto"
      maxLength={NAME_LIMIT}
      autoComplete="nickname"
      autoCapitalize="words"
      spellCheck={false}
      {...props}
    />
  );
}
