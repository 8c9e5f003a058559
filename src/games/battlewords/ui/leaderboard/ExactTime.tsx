import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { useLanguage } from "#web/text/language.ts";
import { stopwatch } from "../../stopwatch.ts";

/** To the thousandth that ranks it, or two rows within a second would seem to be in no order. */
export function ExactTime({ millis }: { readonly millis: Millis }): ReactNode {
  const language = useLanguage();
  const fraction = ((millis % 1000) / 1000).toLocaleString(language, { minimumFractionDigits: 3 });
  return (
    <>
      {stopwatch(millis)}
      <small>{fraction.slice(1)}</small>
    </>
  );
}
