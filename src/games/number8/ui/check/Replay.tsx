import { type ReactNode, useMemo } from "react";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import type { Card } from "../../rules/cards.ts";
import { cardsIn } from "../../rules/groups.ts";
import type { Round } from "../../rules/round.ts";
import type { State } from "../../rules/state.ts";
import { makeView, phasePlayed } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { cardName, cardNames } from "../cards/names.ts";
import { Tiles, tilesOf } from "../cards/Tiles.tsx";
import { type SeatedPlayer, seatedPlayers } from "../players.ts";
import { sortHand } from "../table/hand/hand-order.ts";
import {
  dealAfter,
  dealBefore,
  isDeal,
  makeFrames,
  type ReplayFrame,
  type ReplayPlayback,
  usePlayback,
} from "./playback.ts";
import styles from "./Replay.module.css";

interface Props {
  readonly states: readonly State[];
  readonly places: readonly PublicPlace[];
  readonly onClose: () => void;
}

/** A whole game, move by move, with nothing hidden. */
export function Replay({ states, places, onClose }: Props): ReactNode {
  const t = useText();
  const frames = useMemo(() => makeFrames(states), [states]);
  const playback = usePlayback(frames.length);
  const frame = frames[playback.index];
  if (!frame) return null;

  const { state } = frame;
  const players = seatedPlayers(places, makeView(state));
  const { twist } = state.round;
  return (
    <Dialog
      title={t(twist ? "check.replay.twistedRound" : "check.replay.round", {
        round: state.roundNumber,
        rounds: states.at(-1)?.roundNumber,
        twist: twist && t(`twists.twist.${twist}.name`),
      })}
      className={styles.replay}
      onDismiss={onClose}
    >
      <div className={styles.layout} style={{ "--seats": players.length }}>
        <ul aria-label={t("check.replay.hands")} className={styles.hands}>
          {players.map((player) => (
            <OpenHand key={player.seat} player={player} frame={frame} />
          ))}
        </ul>
        <div className={styles.panel}>
          <OpenPiles round={state.round} />
          <Commentary frame={frame} players={players} quiet={playback.playing} />
          <PlaybackControls frames={frames} playback={playback} />
        </div>
      </div>
    </Dialog>
  );
}

interface HandProps {
  readonly player: SeatedPlayer;
  readonly frame: ReplayFrame;
}

/** One player's hand, face up, over the groups in front of them. */
function OpenHand({ player, frame }: HandProps): ReactNode {
  const t = useText();
  const { round } = frame.state;
  const hand = sortHand(round.hands[player.seat] ?? [], "number");
  const groups = round.laid[player.seat] ?? [];
  const [event] = frame.events;
  const moved = event !== undefined && "seat" in event && event.seat === player.seat;
  const phase = phasePlayed(makeView(frame.state), player.seat) + 1;

  return (
    <li className={styles.hand} aria-current={moved}>
      <div className={styles.who}>
        <Avatar character={player.character} />
        <b>
          <bdi translate="no">{player.name}</bdi>
        </b>
        <small>{t("table.phase", { number: phase })}</small>
      </div>
      <div className={styles.cards}>
        <Tiles pictured tiles={hand.map((card) => ({ card }))} />
        <span className="for-screen-readers">
          {t("check.replay.holds", { cards: cardNames(t, hand) })}
        </span>
        {groups.length > 0 && (
          <div className={styles.groups}>
            {groups.map((group, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a group keeps its place for the whole round
              <Tiles key={index} pictured tiles={tilesOf(group)} />
            ))}
            <span className="for-screen-readers">
              {t("check.replay.laid", { cards: cardNames(t, cardsIn(groups)) })}
            </span>
          </div>
        )}
      </div>
    </li>
  );
}

const CARDS_AHEAD = 6;

/** The top discard, and the cards that the draw pile is about to give. */
function OpenPiles({ round }: { readonly round: Round }): ReactNode {
  const t = useText();
  return (
    <dl className={styles.piles}>
      <OpenPile name={t("check.replay.discards")} cards={round.discards.slice(-1)} />
      <OpenPile name={t("check.replay.deck")} cards={round.deck.slice(0, CARDS_AHEAD)} />
    </dl>
  );
}

interface PileProps {
  readonly name: string;
  readonly cards: readonly Card[];
}

function OpenPile({ name, cards }: PileProps): ReactNode {
  const t = useText();
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <Tiles pictured tiles={cards.map((card) => ({ card }))} />
        <span className="for-screen-readers">{cardNames(t, cards)}</span>
      </dd>
    </div>
  );
}

interface CommentaryProps {
  readonly frame: ReplayFrame;
  readonly players: readonly SeatedPlayer[];
  /** Keeps a screen reader from falling behind while frames go by. */
  readonly quiet: boolean;
}

/** One move in words, secret cards and all. */
function Commentary({ frame, players, quiet }: CommentaryProps): ReactNode {
  const t = useText();
  const { stage, round } = frame.state;
  const sentences = frame.events.map((event) =>
    t(`check.event.${event.type}`, {
      name: "seat" in event && players[event.seat]?.name,
      card: "card" in event && event.card && cardName(t, event.card),
    }),
  );
  if (round.twist && isDeal(frame)) sentences.push(t(`twists.twist.${round.twist}.rule`));
  if (stage.kind === "summary") sentences.push(t("check.roundOver"));
  if (stage.kind === "over")
    sentences.push(t("results.wins", { name: players[stage.winner]?.name }));
  return (
    <p role="status" aria-live={quiet ? "off" : "polite"} className={styles.commentary}>
      {sentences.join(" ")}
    </p>
  );
}

/** Shapes on a 24-unit square. */
const SYMBOLS = {
  previousRound: "M5 6v12M19 6l-9 6 9 6z",
  back: "M15 5l-7 7 7 7-7-7z",
  play: "M8 5l11 7-11 7z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  forward: "M9 5l7 7-7 7 7-7z",
  nextRound: "M19 6v12M5 6l9 6-9 6z",
};

interface ControlsProps {
  readonly frames: readonly ReplayFrame[];
  readonly playback: ReplayPlayback;
}

function PlaybackControls({ frames, playback }: ControlsProps): ReactNode {
  const t = useText();
  const { index, playing, seek, toggle } = playback;
  const round = frames[index]?.state.roundNumber;
  return (
    <div className={styles.controls}>
      <input
        type="range"
        max={frames.length - 1}
        value={index}
        aria-label={t("check.replay.scrub")}
        aria-valuetext={t("check.replay.position", {
          round,
          step: index + 1,
          steps: frames.length,
        })}
        onChange={({ target }) => seek(Number(target.value))}
      />
      <PlaybackButton symbol="previousRound" onPress={() => seek(dealBefore(frames, index))} />
      <PlaybackButton symbol="back" onPress={() => seek(index - 1)} />
      <PlaybackButton symbol={playing ? "pause" : "play"} primary onPress={toggle} />
      <PlaybackButton symbol="forward" onPress={() => seek(index + 1)} />
      <PlaybackButton symbol="nextRound" onPress={() => seek(dealAfter(frames, index))} />
    </div>
  );
}

interface ButtonProps {
  readonly symbol: keyof typeof SYMBOLS;
  readonly primary?: boolean;
  readonly onPress: () => void;
}

function PlaybackButton({ symbol, primary, onPress }: ButtonProps): ReactNode {
  const label = useText()(`check.replay.${symbol}`);
  return (
    <Button primary={primary} aria-label={label} title={label} onClick={onPress}>
      <Icon path={SYMBOLS[symbol]} size="24px" strokeWidth={3} />
    </Button>
  );
}
