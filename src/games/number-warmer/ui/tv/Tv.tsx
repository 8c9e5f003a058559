import { type ReactNode, useEffect } from "react";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { playTones } from "#web/sound/speaker.ts";
import { makeObservable } from "#web/state/observable.ts";
import type { TvProps } from "#web/watch/tv/TvFrame.tsx";
import { NUMBER_LINE } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { AiTalk } from "../ai/AiTalk.tsx";
import type { Heard } from "../ai/banter.ts";
import { CoinFlip, useCoin } from "../centre-box/CoinFlip.tsx";
import { NumberLine } from "../centre-box/NumberLine.tsx";
import { Logo } from "../Logo.tsx";
import { useNewGuess } from "../play/Effects.tsx";
import { verdictSound } from "../play/sounds.ts";
import { howWon, nameAt, named } from "../room/players.ts";
import { SkyPage } from "../SkyPage.tsx";
import { Thermometer, warmthOf } from "../Thermometer.tsx";
import { Contestant } from "./Contestant.tsx";
import { LatestGuess, RecentGuesses } from "./Guesses.tsx";
import { Scenery } from "./Scenery.tsx";
import styles from "./Tv.module.css";
import { TvLobby } from "./TvLobby.tsx";

/** A longer headline is set smaller, so that it stays on one line. */
const SHORT_HEADLINE = 24;

/** Watching stores nothing, so Sparky's jokes are remembered only until the page closes. */
const jokesHeard = makeObservable<Heard>([]);

/** The duel as a watcher sees it, made to be read from a sofa. */
export function Tv({ snapshot }: TvProps<View>): ReactNode {
  const { table } = snapshot;
  const warmth = warmthOf(table?.view.guesses ?? []);
  return (
    <SkyPage warmth={warmth} className={styles.tv}>
      <Scenery warmth={warmth} />
      {table ? (
        <Duel key={table.id} {...{ snapshot, table, warmth }} />
      ) : (
        <TvLobby snapshot={snapshot} />
      )}
    </SkyPage>
  );
}

interface DuelProps {
  readonly snapshot: Snapshot<View>;
  readonly table: TableSnapshot<View>;
  readonly warmth: number;
}

/** One game. Give it a new `key` for each. */
function Duel({ snapshot, table, warmth }: DuelProps): ReactNode {
  const t = useText();
  const { places, switches, replays } = snapshot;
  const { view } = table;
  const { guesses } = view;
  const isAbandoned = places.some(({ kind }) => kind === "left");
  const coin = useCoin(!isAbandoned && guesses.length === 0);
  const isSpinning = coin === "spinning";
  const toMove = isAbandoned || isSpinning ? undefined : table.waitingFor[0];
  const newGuess = useNewGuess(guesses);
  useEffect(() => {
    if (newGuess) playTones(verdictSound(newGuess.verdict, warmth));
  }, [newGuess, warmth]);

  return (
    <div className={styles.duel}>
      <Logo className={styles.logo} />
      <Headline {...{ snapshot, table, isSpinning }} />
      <p className={styles.about}>
        <span>{t("tv.game", { number: replays + 1 })}</span>
        {view.tricky && <b>{t("lobby.tricky")}</b>}
      </p>
      {[0, 1].map((seat) => (
        <Contestant key={seat} {...{ snapshot, seat }} hasTurn={seat === toMove} />
      ))}
      <div className={styles.stage}>
        {coin === "gone" ? (
          <>
            <Thermometer warmth={warmth} jolt={newGuess && guesses.length} />
            <LatestGuess key={guesses.length} view={view} isNew={newGuess !== undefined} />
          </>
        ) : (
          <div className={styles.coin}>
            <CoinFlip snapshot={snapshot} first={view.first} />
          </div>
        )}
      </div>
      {places.some(({ kind }) => kind === "bot") && (
        <div className={styles.talk}>
          {!isAbandoned && coin === "gone" && <AiTalk snapshot={snapshot} heard={jokesHeard} />}
        </div>
      )}
      <div className={styles.foot}>
        {switches?.includes(NUMBER_LINE) && (
          <div className={styles.line}>
            <NumberLine view={view} />
          </div>
        )}
        <RecentGuesses snapshot={snapshot} guesses={guesses} />
      </div>
    </div>
  );
}

/** Whose turn it is, or how the game ended. A screen reader also hears the latest verdict. */
function Headline(props: Omit<DuelProps, "warmth"> & { readonly isSpinning: boolean }): ReactNode {
  const { snapshot, table, isSpinning } = props;
  const t = useText();
  const { places, rematch } = snapshot;
  const { view, outcome } = table;
  const last = view.guesses.at(-1);
  const seat = outcome ? outcome.winners[0] : table.waitingFor[0];
  const name = seat === undefined ? "" : nameAt(snapshot, seat);
  const gone = places.find((place) => place.kind === "left");

  function result(): [string, string] {
    const count = view.guesses.length;
    if (seat === undefined) return [t("end.draw"), t("end.dodged", { count })];
    const start = view.revealed?.path[0];
    return [
      t(`end.${howWon(snapshot)}`, { name }),
      start === last?.number ? t("end.guesses", { count }) : t("tv.caught", { count, start }),
    ];
  }

  function lines(): [string, string?] {
    if (outcome) return result();
    if (gone) return [t("prompt.left", { name: gone.name }), t("status.abandoned")];
    if (isSpinning) return [t("status.spinning")];
    const turn = t("tv.turn", { name });
    const [asker] = rematch?.kind === "asked" ? rematch.by : [];
    if (asker !== undefined) return [turn, t("prompt.asks", { name: nameAt(snapshot, asker) })];
    return [turn, last ? t("tv.beat", { number: last.number }) : t("tv.open")];
  }

  const [title, detail] = lines();
  const isNamed = outcome || !(gone || isSpinning);
  return (
    <div role="status" data-seat={isNamed ? seat : undefined} className={styles.headline}>
      {last && (
        <span className="for-screen-readers">
          {t("status.announce", {
            ...named(nameAt(snapshot, last.seat), t),
            number: last.number,
            verdict: t(`verdict.${last.verdict}`),
          })}
        </span>
      )}
      <p key={title}>
        <b data-long={title.length > SHORT_HEADLINE}>{title}</b> <span>{detail}</span>
      </p>
    </div>
  );
}
