import { type ReactNode, Suspense, useState } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { playSound } from "../audio/sounds.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import { useLists } from "../phases/saved-lists.ts";
import styles from "./HouseRules.module.css";
import { twistsWanted } from "./house-rules.ts";

const PhasesDialog = lazyDialog(
  async () => (await import("../phases/PhasesDialog.tsx")).PhasesDialog,
);

interface Props {
  /** The path of the main menu, for shared links to open, where that is not this page. */
  readonly home?: string;
}

/** The next game's phases, and whether it has Springfield Events. `chosenHouseRules` reads them. */
export function HouseRules({ home }: Props): ReactNode {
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
      <Suspense>
        {choosing && <PhasesDialog home={home} onClose={() => setChoosing(false)} />}
      </Suspense>
    </>
  );
}
