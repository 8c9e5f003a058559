import { type ReactNode, useMemo, useState } from "react";
import { Redirect, useLocation, useRoute } from "wouter";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { useObservable } from "#web/state/observable.ts";
import { progressAt, progressOf } from "../../tour/progress.ts";
import { findStop, type Stop } from "../../tour/stops.ts";
import { useTableNext } from "../game/lazy.ts";
import { usePictures } from "../loading/pictures.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { OverScene } from "../Scene.tsx";
import { TourMap } from "./map/TourMap.tsx";
import { StopGame } from "./StopGame.tsx";
import { MAP_PATH, pathOfStop, type TourRoom, useTourRoom } from "./saved-game.ts";
import { useTourText } from "./text/text.ts";
import { tourTries } from "./tries.ts";

/** The tour's map, and the game at one of its stops. */
export function Routes(): ReactNode {
  const [, params] = useRoute(`${MAP_PATH}/:stop`);
  const addressed = findStop(params?.stop);
  const room = useTourRoom(addressed);
  const firstScreen = addressed ? "table" : "menu";
  const ready = usePictures(room.isOpening ? undefined : firstScreen);
  useTableNext(ready);
  return (
    <>
      {ready && <Screens room={room} addressed={addressed} />}
      {!ready && <FirstPaint />}
    </>
  );
}

interface Props {
  readonly room: TourRoom;
  readonly addressed?: Stop;
}

/** A stop's address shows its saved game. With none it leads to the map, since only a press deals. */
function Screens({ room, addressed }: Props): ReactNode {
  const t = useTourText();
  const [path, navigate] = useLocation();
  const showMenu = useMainMenu();
  const tries = useObservable(tourTries);
  const progress = useMemo(() => progressOf(tries), [tries]);
  const [introduced, setIntroduced] = useState<Stop>();
  /** The stop that the player wants, while they are asked about giving up another. */
  const [wanted, setWanted] = useState<Stop>();
  const { game } = room;
  const unfinished = game?.facts.result ? undefined : game;
  const goTo = (stop?: Stop): void =>
    navigate(stop ? pathOfStop(stop) : MAP_PATH, { replace: true });
  useBack(path === MAP_PATH ? showMenu : () => goTo());

  function deal(stop: Stop): void {
    setWanted(undefined);
    void room.deal(stop).then(() => goTo(stop));
  }

  function play(stop: Stop): void {
    if (unfinished?.stop === stop) goTo(stop);
    else if (unfinished && unfinished.table.sequence > 0) setWanted(stop);
    else deal(stop);
  }

  if (game && game.stop === addressed) {
    if (introduced) setIntroduced(undefined);
    return (
      <StopGame
        key={game.table.id}
        room={room}
        game={game}
        tries={tries}
        onAgain={() => deal(game.stop)}
        onGoTo={goTo}
        onLeave={showMenu}
      />
    );
  }
  if (path !== MAP_PATH) {
    const isOpen = addressed && progressAt(progress, addressed).isOpen;
    if (isOpen && introduced !== addressed) setIntroduced(addressed);
    return <Redirect replace to={MAP_PATH} />;
  }
  return (
    <>
      <TourMap
        progress={progress}
        unfinished={unfinished?.stop}
        introduced={introduced}
        onPlay={play}
        onBack={showMenu}
      />
      {wanted && unfinished && (
        <OverScene>
          <Confirm
            title={t("replace.title")}
            body={t("replace.body", { stop: t(`stop.${unfinished.stop.id}.name`) })}
            confirm={t("replace.confirm")}
            cancel={t("replace.cancel")}
            onConfirm={() => deal(wanted)}
            onCancel={() => setWanted(undefined)}
          />
        </OverScene>
      )}
    </>
  );
}
