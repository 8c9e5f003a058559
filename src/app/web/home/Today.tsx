import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { DayIcon } from "#web/controls/DayIcon.tsx";
import { type DailyGame, type GameBox, useBoxWords, useDailyProgress } from "#web/game-box.ts";
import { player } from "#web/player/player.ts";
import { useToday } from "#web/state/local-time.ts";
import { useObservable } from "#web/state/observable.ts";
import { useSharedText } from "#web/text/text.ts";
import styles from "./Today.module.css";

interface Props {
  readonly boxes: readonly GameBox[];
  /** Why a game cannot be played at the moment. */
  readonly obstacleTo: (daily: DailyGame) => string | undefined;
}

/** A ticket to each game that is new every day. */
export function Today({ boxes, obstacleTo }: Props): ReactNode {
  const t = useSharedText();
  const tickets = boxes.flatMap((box) =>
    box.daily ? (
      <Ticket key={box.id} box={box} daily={box.daily} obstacle={obstacleTo(box.daily)} />
    ) : (
      []
    ),
  );
  if (tickets.length === 0) return null;
  return (
    <nav aria-label={t("home.today.title")} className={styles.tickets}>
      {tickets}
    </nav>
  );
}

interface TicketProps {
  readonly box: GameBox;
  readonly daily: DailyGame;
  readonly obstacle?: string;
}

function Ticket({ box, daily, obstacle }: TicketProps): ReactNode {
  const t = useSharedText();
  const today = useToday();
  const words = useBoxWords(box);
  const progress = useDailyProgress(daily, today);
  useCatchingUp(daily, progress === "done");
  return (
    <Link
      href={`/${box.id}${daily.path}`}
      data-progress={progress}
      className={styles.ticket}
      style={{ "--cardboard": box.colour }}
    >
      <span className={styles.stub}>
        <DayIcon date={today} isDone={progress === "done"} />
      </span>
      <span className={styles.words}>
        <b>{words.daily}</b>{" "}
        {obstacle && progress !== "done" ? (
          <small className={styles.obstacle}>{obstacle}</small>
        ) : (
          <small>{t(`home.today.${progress}`)}</small>
        )}
      </span>
    </Link>
  );
}

/** Asks on arriving and on coming back, but only for a player whom the server knows. */
function useCatchingUp({ catchUp }: DailyGame, isDone: boolean): void {
  const playerId = useObservable(player)?.id;
  useEffect(() => {
    if (!catchUp || !playerId || isDone) return undefined;
    const ask = (): void => {
      if (!document.hidden) void catchUp();
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => document.removeEventListener("visibilitychange", ask);
  }, [catchUp, playerId, isDone]);
}
