import { memo, type ReactNode, use, useState } from "react";
import type { GroupView } from "#engine/api/group-view.ts";
import type { Millis } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import { IconButton } from "../../controls/Button.tsx";
import { FirstPaint } from "../../frame/FirstPaint.tsx";
import { Shelf } from "../../game-box.ts";
import { useTurnsOfList } from "../../player/turns.ts";
import { useFreshPlayer } from "../../player/useFreshPlayer.ts";
import { callApi } from "../../room/api.ts";
import { localDay } from "../../state/local-time.ts";
import { type Polled, usePolled } from "../../state/usePolled.ts";
import { ShutDoor } from "../doorstep/Doorstep.tsx";
import { useText } from "../text/text.ts";
import { Wallpaper } from "../Wallpaper.tsx";
import { Dailies } from "./Dailies.tsx";
import styles from "./FamilyPage.module.css";
import type { Family } from "./family.ts";
import { Games } from "./Games.tsx";
import { FirstInvitation, Knocks, Wall } from "./Members.tsx";
import { Tables } from "./Tables.tsx";
import { ToolsDialog } from "./ToolsDialog.tsx";
import { Wins } from "./Wins.tsx";

const REFRESH_EVERY: Millis = 4000;

/** A family's own room of the den. */
export function FamilyPage({ id: group }: { readonly id: string }): ReactNode {
  const { current, isCutOff, refresh } = usePolled(
    () => callApi<GroupView>("group", "view", { group, date: localDay(Date.now()) }),
    REFRESH_EVERY,
  );
  // This page may be the tab that stays open, so its title says whose turn it is.
  useFreshPlayer();
  useTurnsOfList();
  if (!current) return <FirstPaint />;
  if (!current.ok) {
    const isUnknown = ["no-player", "malformed"].includes(current.refusal.code);
    return <ShutDoor refusal={isUnknown ? { code: "not-a-member" } : current.refusal} />;
  }
  return <Den view={current.value} isCutOff={isCutOff} refresh={refresh} />;
}

interface DenProps extends Pick<Polled<GroupView>, "isCutOff" | "refresh"> {
  readonly view: GroupView;
}

/** Most answers bring nothing new, and a den that is left open must not redraw for them. */
function isUnchanged(last: DenProps, next: DenProps): boolean {
  return last.isCutOff === next.isCutOff && JSON.stringify(last.view) === JSON.stringify(next.view);
}

const Den = memo(function Den({ view, isCutOff, refresh }: DenProps): ReactNode {
  const t = useText();
  const boxes = use(Shelf);
  const [hasToolsOpen, setHasToolsOpen] = useState(false);

  async function ask<Answer extends object>(route: string, body = {}): Promise<Result<Answer>> {
    const answer = await callApi<Answer>("group", route, { ...body, group: view.id });
    await refresh();
    return answer;
  }

  const family: Family = { ...view, ask, boxes };
  const tools = (
    <IconButton
      icon="settings"
      label={t("den.tools.title")}
      aria-haspopup="dialog"
      onClick={() => setHasToolsOpen(true)}
    />
  );
  return (
    <Wallpaper title={family.name} corner={tools} className={styles.page}>
      <p role="status" className={styles.cutOff}>
        {isCutOff && t("den.cutOff")}
      </p>
      <Wall family={family} />
      <div className={styles.columns}>
        <div>
          <Knocks family={family} />
          {family.members.length === 1 && <FirstInvitation family={family} />}
          <Tables family={family} />
          <Games family={family} />
        </div>
        <div>
          <Dailies family={family} />
          <Wins family={family} />
        </div>
      </div>
      {hasToolsOpen && <ToolsDialog family={family} onClose={() => setHasToolsOpen(false)} />}
    </Wallpaper>
  );
}, isUnchanged);
