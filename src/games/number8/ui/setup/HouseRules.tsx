import { type ReactNode, useState } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { playSound } from "../audio/sounds.ts";
import { PhasesDialog } from "../lazy.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import { useLists } from "../phases/saved-lists.ts";
import styles from "./HouseRules.module.css";
import { twistsWanted } from "./house-rules.ts";

/** The next game's phases, and whether it has Springfield Events. `chosenHouseRules` reads them. */
export function HouseRules(): ReactNode {
  const t = useText();
  const { chosen } = useLists();
  const [twists, setTwists] = useSetting(twistsWanted);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.phases}
        onClick={() => setChoosing(true)}
      >
        <PhaseListSummary {...chosen} />{" "}
        <span className={styles.change}>
          {t("setup.changePhases")}
          <Icon name="next" />
        </span>
      </button>
      <Toggle
        label={t("setup.twists")}
        hint={t("setup.twistsHint")}
        checked={twists}
        onChange={(checked) => {
          playSound("toggle");
          setTwists(checked);
        }}
      />

      {choosing && <PhasesDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
