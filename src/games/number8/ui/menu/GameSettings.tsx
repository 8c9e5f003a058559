import { type ReactNode, useId } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import { standardArt } from "../../theme/art.ts";
import { PACK_SAMPLES } from "../../theme/pack-samples.ts";
import { PACKS } from "../../theme/packs.ts";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import radio from "../radio-tile.module.css";
import { botSpeed, chosenPack, SPEEDS, talkOn } from "../settings.ts";
import { LevelChoice } from "../setup/LevelChoice.tsx";
import { ThemedToggle } from "../ThemedButton.tsx";
import { packIsIncomplete } from "./chosen-pack.ts";
import styles from "./GameSettings.module.css";

/** What Number 8 adds to the site's settings dialog. */
export function GameSettings(): ReactNode {
  const t = useText();
  const [speed, setSpeed] = useSetting(botSpeed);
  const [talk, setTalk] = useSetting(talkOn);
  return (
    <div className={styles.settings}>
      <AudioOptions />
      <PackChoice />
      <Choice
        label={t("speed.label")}
        options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
        value={speed}
        onChange={setSpeed}
      />
      <ThemedToggle
        label={t("talk.choice.label")}
        hint={t("talk.choice.hint")}
        checked={talk}
        onChange={setTalk}
      />
      <LevelChoice hint={t("setup.level.later")} />
    </div>
  );
}

/** Which pictures this device shows. Nobody else at the table sees the choice. */
function PackChoice(): ReactNode {
  const t = useText();
  const name = useId();
  const [chosenId, choose] = useSetting(chosenPack);
  const isIncomplete = useObservable(packIsIncomplete);
  const chosen = PACKS.find(({ id }) => id === chosenId);

  return (
    <fieldset className={styles.packs}>
      <legend>{t("packs.title")}</legend>
      {[undefined, ...PACKS].map((pack) => (
        <RadioTile
          key={pack?.id ?? ""}
          className={radio.tile}
          name={name}
          checked={pack === chosen}
          onChange={() => choose(pack?.id)}
        >
          <span className={styles.samples}>
            {PACK_SAMPLES.map((sample) => (
              <img key={sample} src={pack?.pictures.get(sample) ?? standardArt(sample)} alt="" />
            ))}
          </span>
          {pack?.title ?? t("packs.standard")}
        </RadioTile>
      ))}
      {isIncomplete && <p role="status">{t("packs.incomplete")}</p>}
    </fieldset>
  );
}
