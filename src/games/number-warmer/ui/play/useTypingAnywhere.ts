import { type RefObject, useEffect } from "react";
import { NOWHERE } from "#web/frame/focus.ts";

/** Sends digits and Backspace to `input` wherever the focus is, and Enter if it is nowhere. */
export function useTypingAnywhere(input: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    // The browser gives a key's character to whatever has the focus once this returns.
    function redirect({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      const typing = /^[0-9]$/.test(key) || key === "Backspace";
      if (typing || (key === "Enter" && document.activeElement?.matches(NOWHERE)))
        input.current?.focus();
    }
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [input]);
}
