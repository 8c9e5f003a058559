import { type ReactNode, useState } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { PhasesDialog } from "../phases/lazy.ts";
import { useLists } from "../phases/lists.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import { twistsWanted } from "../settings.ts";
import { ThemedToggle } from "../ThemedButton.tsx";
import styles from "./HouseRules.module.css";

interface Props {
  readonly keepScore: boolean;
  readonly onKeepScore: (keepScore: boolean) => void;
}

/** The next game's phases, Springfield Events and scoring. */
export function HouseRules({ keepScore, onKeepScore }: Props): ReactNode {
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
      <ThemedToggle
        label={t("setup.twists")}
        hint={t("setup.twistsHint")}
        checked={twists}
        onChange={setTwists}
      />
      <ThemedToggle
        label={t("setup.keepScore")}
        hint={t("setup.keepScoreHint")}
        checked={keepScore}
        onChange={onKeepScore}
      />
      {choosing && <PhasesDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
