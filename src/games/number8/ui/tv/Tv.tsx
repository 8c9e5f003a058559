import type { ReactNode } from "react";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import type { TvProps } from "#web/watch/tv/TvFrame.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { type Background, backgroundOfRound } from "../../theme/art.ts";
import { useCaption } from "../audio/Captions.tsx";
import { useMusic } from "../audio/sounds.ts";
import { TableAudio } from "../audio/TableAudio.tsx";
import { usePictures } from "../loading/pictures.ts";
import { seatedPlayers } from "../players.ts";
import { endingHeadline } from "../results/Standings.tsx";
import { Scene } from "../Scene.tsx";
import { latestNews } from "../table/news.ts";
import { Lobby } from "./Lobby.tsx";
import { Play } from "./Play.tsx";
import { Podium } from "./Podium.tsx";
import { Summary } from "./Summary.tsx";
import { useShow } from "./show.ts";
import styles from "./Tv.module.css";

/** A watcher's screen, from the lobby through every rematch. It needs no input. */
export function Tv({ snapshot: room }: TvProps<View>): ReactNode {
  usePictures("table");
  useMusic(room.table ? "play" : "menu");
  if (room.table) return <Game room={room} table={room.table} />;
  return (
    <Stage background="springfield">
      <Lobby room={room} />
    </Stage>
  );
}

interface GameProps {
  readonly room: Snapshot<View>;
  readonly table: TableSnapshot<View>;
}

function Game({ room, table: latest }: GameProps): ReactNode {
  const t = useText();
  const { table, scene, moment, jumps } = useShow(latest, isRelaxed(room));
  const { view } = table;
  const { stage } = view;
  const players = seatedPlayers(room.places, view);
  const caption = <Caption />;
  const isWon = stage.kind === "over" && scene !== "ending";
  const take = `${table.id} ${jumps}`;

  function announcement(): string {
    const news = latestNews(t, view.events, players);
    if (stage.kind === "over") return t("results.wins", { name: players[stage.winner]?.name });
    if (stage.kind === "summary") return endingHeadline(t, stage.summary, players);
    if (view.turn.step === "play") return news;
    return `${news} ${t("prompt.theirTurn", { name: players[view.turn.seat]?.name })}`;
  }

  return (
    <Stage background={isWon ? "springfield" : backgroundOfRound(view.roundNumber)}>
      {(stage.kind === "playing" || scene === "ending") && (
        <Play key={take} {...{ room, view, players, moment, caption }} />
      )}
      {stage.kind === "summary" && scene !== "ending" && (
        <Summary {...{ room, table, stage, players, caption }} />
      )}
      {isWon && <Podium {...{ room, table, stage, players, caption }} />}
      <Announcement>{announcement()}</Announcement>
      <TableAudio key={`audio ${take}`} view={view} held={room.held} />
    </Stage>
  );
}

/** Hidden from screen readers, which announce the move and would talk over the speech. */
function Caption(): ReactNode {
  const words = useCaption();
  return (
    words && (
      <p aria-hidden="true" className={styles.caption}>
        {words}
      </p>
    )
  );
}

interface StageProps {
  readonly background: Background;
  readonly children: ReactNode;
}

function Stage({ background, children }: StageProps): ReactNode {
  return (
    <Scene background={background} className={styles.tv}>
      {children}
    </Scene>
  );
}
