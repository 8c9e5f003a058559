import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { botSpeed, SPEEDS } from "../speed.ts";

/** How fast the bots play and the cards travel. */
export function SpeedChoice(): ReactNode {
  const t = useText();
  const [speed, setSpeed] = useSetting(botSpeed);
  return (
    <Choice
      label={t("speed.label")}
      options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
      value={speed}
      onChange={setSpeed}
    />
  );
}
