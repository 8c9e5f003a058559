import { type ReactNode, useId } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import palettes from "../BattleWords.module.css";
import styles from "./ThemeChoice.module.css";
import { chosenTheme, THEMES } from "./theme.ts";

/** Radio buttons, each with a corner of the board painted in its own theme. */
export function ThemeChoice(): ReactNode {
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
