import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Day } from "#engine/dates.ts";
import type { Place, RoomPlan } from "#engine/room/record.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { type LocalRoomHandle, useLocalRoom } from "#web/room/useLocalRoom.ts";
import { useToday } from "#web/state/local-time.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { botName } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import {
  type DealOptions,
  dateOfTable,
  dealOf,
  RIVALS_LEVEL,
  todaysDeal,
} from "../../today/deal.ts";
import type { Score } from "../../today/score.ts";
import type { Occasion } from "../game/Game.tsx";
import { LocalGame } from "../game/LocalGame.tsx";
import { localKit } from "../kit.ts";
import { DealEnding } from "../lazy.ts";
import { usePictures } from "../loading/pictures.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { OverScene } from "../Scene.tsx";
import { useOwnEntrant } from "../setup/own-entrant.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { ParChip } from "./ParChip.tsx";
import { usePar, useResultKeeping } from "./result-keeping.ts";
import { useDealResult } from "./results.ts";

const dealKit = localKit(todaysDeal);

/**
 * Today's deal opens straight on its table, unless an earlier one is unfinished. Midnight
 * interrupts no round that is on the screen.
 */
export function Today(): ReactNode {
  const today = useToday();
  const planFor = useDealPlan();
  const showMenu = useMainMenu();
  /** Whether the deal on the table is one that the player came for, or has chosen to finish. */
  const [isSettled, setIsSettled] = useState(false);
  const room = useLocalRoom(dealKit, { botsPaused: !isSettled });
  const { state } = room;
  const snapshot = state.status === "open" ? state.snapshot : undefined;
  const table = snapshot?.table;
  const seedHash = table?.seedHash;
  const date = useMemo(() => seedHash && dateOfTable(seedHash, today), [seedHash, today]);
  if (date === today && !isSettled) setIsSettled(true);

  const par = usePar(date);
  useResultKeeping(date, table, par);

  const isUnfinished = table !== undefined && table.sequence > 0 && !table.outcome;
  const isKept = date && (isSettled || isUnfinished);
  const needsDealing = state.status !== "opening" && !isKept;
  const dealToday = (): void => void room.begin(planFor(today));
  const dealUnasked = useEffectEvent(dealToday);
  useEffect(() => {
    if (needsDealing) dealUnasked();
  }, [needsDealing]);

  const ready = usePictures(isKept ? "table" : undefined);
  useBack(showMenu);

  return (
    <>
      {ready && isKept && snapshot && table && (
        <DealTable
          key={table.id}
          {...{ room, snapshot, table, date, par }}
          onDealToday={dealToday}
          onLeave={showMenu}
        />
      )}
      {ready && isKept && !isSettled && (
        <UnfinishedDeal date={date} onFinish={() => setIsSettled(true)} onDealToday={dealToday} />
      )}
      {!ready && <FirstPaint />}
    </>
  );
}

function useDealPlan(): (date: Day) => RoomPlan<DealOptions> {
  const t = useText();
  const { name, character } = useOwnEntrant();
  return (date) => ({
    options: { date },
    places: [
      { kind: "person", name, avatar: character },
      ...dealOf(date).rivals.map(
        (avatar): Place => ({
          kind: "bot",
          name: t(`theme.cast.${avatar}`),
          avatar,
          bot: botName(RIVALS_LEVEL, avatar),
        }),
      ),
    ],
  });
}

interface TableProps {
  readonly room: LocalRoomHandle<DealOptions, View, Move>;
  readonly snapshot: Snapshot<View>;
  readonly table: TableSnapshot<View>;
  readonly date: Day;
  readonly par?: Score;
  readonly onDealToday: () => void;
  readonly onLeave: () => void;
}

function DealTable({ date, par, onDealToday, ...game }: TableProps): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("short");
  const isToday = useToday() === date;
  const result = useDealResult(date);
  const firstTry = result?.table === game.table.id ? undefined : result?.own;
  const title = isToday ? t("box.daily") : formatDate(date);
  const occasion: Occasion = {
    title: firstTry ? t("today.practice") : title,
    goal: <ParChip par={par} firstTry={firstTry} />,
    ending: (onLook, reviewButton) => (
      <DealEnding {...game} {...{ date, par, firstTry, reviewButton, onLook, onDealToday }} />
    ),
  };
  return <LocalGame {...game} occasion={occasion} />;
}

interface UnfinishedProps {
  readonly date: Day;
  readonly onFinish: () => void;
  readonly onDealToday: () => void;
}

function UnfinishedDeal({ date, onFinish, onDealToday }: UnfinishedProps): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("full");
  return (
    <OverScene>
      <Dialog
        title={t("today.unfinished.title")}
        onDismiss={onFinish}
        actions={
          <>
            <Button onClick={onFinish}>{t("today.unfinished.finish")}</Button>
            <DonutButton onClick={onDealToday}>{t("box.daily")}</DonutButton>
          </>
        }
      >
        <p>{t("today.unfinished.body", { date: formatDate(date) })}</p>
      </Dialog>
    </OverScene>
  );
}
