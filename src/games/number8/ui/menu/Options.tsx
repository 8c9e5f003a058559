import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { playSound } from "../audio/sounds.ts";
import { PackChoice } from "../packs/PackChoice.tsx";
import { botSpeed, SPEEDS, talkOn } from "../settings.ts";
import { LevelChoice } from "../setup/LevelChoice.tsx";
import styles from "./Options.module.css";

export function Options(): ReactNode {
  const t = useText();
  return (
    <div className={styles.options}>
      <div>
        <AudioOptions />
        <PackChoice />
      </div>
      <div>
        <SpeedChoice />
        <TalkChoice />
        <LevelChoice hint={t("setup.level.later")} />
      </div>
    </div>
  );
}

/** How fast the bots play and the cards travel. */
function SpeedChoice(): ReactNode {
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

function TalkChoice(): ReactNode {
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
