import { type ReactNode, useId } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { Mixer } from "#web/sound/Mixer.tsx";
import { useText } from "../../text/text.ts";
import { effectsVolume, musicVolume, playSound } from "../audio/sounds.ts";
import { chosenTheme, largeCells, letterKeys, wrongGuessList } from "../page/display-settings.ts";
import { useDisplaySetting } from "../page/in-lesson.ts";
import palettes from "../page/palettes.module.css";
import { THEMES } from "../page/themes.ts";
import styles from "./Settings.module.css";

const OPTIONS = { wrongGuessList, largeCells, letterKeys };

/** The site's settings, with how this game sounds and looks. */
export function Settings({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <SettingsDialog onClose={onClose}>
      <Mixer
        musicVolume={musicVolume}
        effectsVolume={effectsVolume}
        onEffectsSet={() => playSound("miss")}
      />
      <ThemeChoice />
      <DisplayOption name="wrongGuessList" />
      <DisplayOption name="largeCells" />
      <DisplayOption name="letterKeys" />
    </SettingsDialog>
  );
}

/** Radio buttons, each with a corner of the board painted in its own theme. */
function ThemeChoice(): ReactNode {
  const t = useText();
  const group = useId();
  const [chosen, choose] = useSetting(chosenTheme);
  return (
    <fieldset className={styles.choice}>
      <legend>{t("display.theme.label")}</legend>
      {THEMES.map((theme) => (
        <RadioTile
          key={theme}
          name={group}
          checked={theme === chosen}
          onChange={() => choose(theme)}
        >
          <span aria-hidden="true" className={palettes[theme]}>
            <i />
            <i />
            <i>{theme === chosen && <Icon name="check" />}</i>
          </span>
          {t(`display.theme.${theme}`)}
        </RadioTile>
      ))}
    </fieldset>
  );
}

export function DisplayOption({ name }: { readonly name: keyof typeof OPTIONS }): ReactNode {
  const t = useText();
  const [on, setOn] = useDisplaySetting(OPTIONS[name]);
  return (
    <Toggle
      label={t(`display.${name}.label`)}
      hint={t(`display.${name}.hint`)}
      checked={on}
      onChange={setOn}
    />
  );
}
