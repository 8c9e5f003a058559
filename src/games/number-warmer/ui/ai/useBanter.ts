import { useEffect } from "react";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { type Line, lineFor, type Moment, remember } from "./banter.ts";
import { banterHeard } from "./settings.ts";

/** A line that this browser has not heard lately. */
export function useBanter(moment: Moment): Line | undefined {
  const [heard] = useSetting(banterHeard);
  const t = useText();
  const line = lineFor(moment, heard, (situation) => t.namesIn(`banter.${situation}`));
  const { table, sequence } = moment;
  useEffect(() => {
    if (line) banterHeard.set(remember({ table, sequence }, line, banterHeard.get()));
  }, [table, sequence, line]);
  return line;
}
