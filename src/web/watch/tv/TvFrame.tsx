import {
  type ComponentType,
  createContext,
  type ReactNode,
  useEffect,
  useMemo,
  useState,
} from "react";
import type { Millis } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { IconButton } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { useRootClass } from "../../frame/useRootClass.ts";
import { SoundButton } from "../../sound/SoundButton.tsx";
import { soundOn, speaker, wakeSpeakerIfAllowed } from "../../sound/speaker.ts";
import { useObservable } from "../../state/observable.ts";
import { useDelayPassed } from "../../state/useDelayPassed.ts";
import { toggleFullScreen } from "./full-screen.ts";
import { useKeepAwake } from "./keep-awake.ts";
import styles from "./TvFrame.module.css";
import { useText } from "./text/text.ts";

const IDLE_AFTER: Millis = 4000;
/** A dropped connection or a silent speaker that is put right sooner is not worth a mention. */
const BRIEFLY: Millis = 1000;
const SLEEP_HINT_LASTS: Millis = 15_000;

/** What a game's TV is given, from the lobby through every rematch. */
export interface TvProps<View> {
  readonly snapshot: Snapshot<View>;
  /** False while the connection is down. The frame says so. */
  readonly online: boolean;
}

export const WatchedRoomId = createContext("");

interface Props<View> extends TvProps<View> {
  readonly room: string;
  readonly Tv: ComponentType<TvProps<View>>;
}

/** What surrounds every game's TV. It needs no input. */
export function TvFrame<View>({ Tv, room, snapshot, online }: Props<View>): ReactNode {
  const shown = useNumberedPlayers(snapshot);
  useRootClass(styles.scaled);
  return (
    <WatchedRoomId value={room}>
      <Tv snapshot={shown} online={online} />
      <Strip online={online} askingAs={snapshot.watcher?.askingAs} />
    </WatchedRoomId>
  );
}

/** Calls those whose names the server has withheld "Player 1" and so on. */
function useNumberedPlayers<View>(snapshot: Snapshot<View>): Snapshot<View> {
  const t = useText();
  return useMemo(() => {
    const places = snapshot.places.map((place, seat) =>
      place.kind === "open" || place.name !== ""
        ? place
        : { ...place, name: t("player", { number: seat + 1 }) },
    );
    return { ...snapshot, places };
  }, [snapshot, t]);
}

/** The foot of the screen: one sentence about the screen itself, and its buttons. */
function Strip({ online, askingAs }: { online: boolean; askingAs?: number }): ReactNode {
  const t = useText();
  const isLost = useDelayPassed(online ? undefined : BRIEFLY);
  const maySleep = useKeepAwake();
  const hasSaidSo = useDelayPassed(askingAs === undefined ? SLEEP_HINT_LASTS : undefined);
  const isIdle = useIsIdle();
  useRootClass(isIdle ? styles.idle : undefined);

  function notice(): string | undefined {
    if (isLost) return t("reconnecting");
    if (askingAs !== undefined) return t("asking", { number: askingAs });
    return maySleep && !hasSaidSo ? t("maySleep") : undefined;
  }

  return (
    <aside aria-label={t("controls")} className={styles.strip}>
      <p role="status" data-urgent={isLost || askingAs !== undefined} className={styles.notice}>
        {notice()}
      </p>
      {document.fullscreenEnabled && (
        <span className={styles.tool}>
          <IconButton icon="enlarge" label={t("fullScreen")} onClick={toggleFullScreen} />
        </span>
      )}
      <Sound />
    </aside>
  );
}

/** The sound's switch or, if the browser allows no sound until a press, a hint to make one. */
function Sound(): ReactNode {
  const t = useText();
  useEffect(wakeSpeakerIfAllowed, []);
  const [isWanted, context] = [useObservable(soundOn), useObservable(speaker)];
  const needsPress = useDelayPassed(isWanted && !context ? BRIEFLY : undefined);
  if (!needsPress) {
    return (
      <span className={styles.tool}>
        <SoundButton />
      </span>
    );
  }
  // It needs no handler, since any tap or key anywhere wakes the speaker.
  return (
    <button type="button" className={styles.hint}>
      <Icon name="muted" />
      {t(navigator.maxTouchPoints > 0 ? "tapForSound" : "pressForSound")}
    </button>
  );
}

function useIsIdle(): boolean {
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    let timer = setTimeout(setIsIdle, IDLE_AFTER, true);
    function stir(): void {
      setIsIdle(false);
      clearTimeout(timer);
      timer = setTimeout(setIsIdle, IDLE_AFTER, true);
    }
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      addEventListener(type, stir, { signal: stop.signal });
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  return isIdle;
}
