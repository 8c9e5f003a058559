import "./paint.css";
import { peekSetting } from "#web/saved/peek.ts";
import { firstTheme, THEME_SETTING, THEMES } from "../page/themes.ts";
import scope from "./scope.svg?raw";
import swells from "./swells.svg?raw";

export function paint(): string {
  const chosen = peekSetting(THEME_SETTING);
  const theme = THEMES.find((each) => each === chosen) ?? firstTheme();
  return `<div class="paint-ocean" data-theme="${theme}">${swells}${scope}</div>`;
}
