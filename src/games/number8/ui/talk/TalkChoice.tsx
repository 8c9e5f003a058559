import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { playSound } from "../audio/sounds.ts";
import { talkOn } from "./setting.ts";
import { useTalkText } from "./text.ts";

export function TalkChoice(): ReactNode {
  const t = useTalkText();
  const [on, setOn] = useSetting(talkOn);
  return (
    <Toggle
      label={t("choice.label")}
      hint={t("choice.hint")}
      checked={on}
      onChange={(checked) => {
        playSound("toggle");
        setOn(checked);
      }}
    />
  );
}
