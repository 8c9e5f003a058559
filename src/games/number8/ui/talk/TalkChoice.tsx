import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { playSound } from "../audio/sounds.ts";
import { talkOn } from "./setting.ts";

export function TalkChoice(): ReactNode {
  const t = useText();
  const [on, setOn] = useSetting(talkOn);
  return (
    <Toggle
      label={t("talk.choice.label")}
      hint={t("talk.choice.hint")}
      checked={on}
      onChange={(checked) => {
        playSound("toggle");
        setOn(checked);
      }}
    />
  );
}
