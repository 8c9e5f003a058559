import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { PublicPerson } from "#engine/room/snapshot.ts";
import { useSetting } from "#web/saved/setting.ts";
import { OCCASIONS } from "../../../bots/talk.ts";
import { REACTIONS } from "../../../reactions.ts";
import { hasLaidDown } from "../../../rules/turn.ts";
import { useText } from "../../../text/text.ts";
import { reactionArt } from "../../../theme/art.ts";
import { Avatar } from "../../Avatar.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { talkOn } from "../../settings.ts";
import { stepOf } from "../own-turn.ts";
import { useTable } from "../table-context.ts";
import styles from "./Speech.module.css";

/** Whatever one player says. A bot that has taken over a person's seat stays silent. */
export function Speech({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const place = useTable().room.places[player.seat];
  return (
    <div aria-live="polite" className={styles.speech}>
      {place?.kind === "person" && <PersonReaction player={player} reaction={place.reaction} />}
      {place?.kind === "bot" && !place.tookOver && <BotRemark player={player} />}
    </div>
  );
}

/** A remark this many moves old was made while this device was away. */
const STALE_AFTER = 8;

/** What one bot has just said, in its character's own words. */
function BotRemark({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { room, players } = useTable();
  const [on] = useSetting(talkOn);
  const { said, table } = room;
  const isNews =
    said?.seat === player.seat &&
    table !== undefined &&
    table.sequence - said.sequence < STALE_AFTER;
  const heard = useJustSaid(isNews ? said.sequence : undefined, said?.remark);
  const occasion = OCCASIONS.find((code) => code === heard?.words.code);
  if (!on || !heard || !occasion || !table) return null;

  // The seed picks the first line, so it varies between games but is the same on every device.
  const start = Number.parseInt(table.seedHash.slice(0, 4), 16);
  const nth = start + heard.earlier.filter(({ code }) => code === occasion).length;
  const about = players.find(({ seat }) => seat === heard.words.data?.seat);
  const lines = `talk.line.${player.character}.${occasion}` as const;
  return (
    <Bubble key={heard.id} speaker={player}>
      {t(`${lines}.${nth % t.namesIn(lines).length}`, { name: about?.name })}
    </Bubble>
  );
}

interface PersonProps {
  readonly player: SeatedPlayer;
  readonly reaction: PublicPerson["reaction"];
}

/** How one person has just reacted. */
function PersonReaction({ player, reaction }: PersonProps): ReactNode {
  const t = useText();
  const heard = useJustSaid(reaction?.at, reaction?.code);
  const code = REACTIONS.find((known) => known === heard?.words);
  if (!heard || !code) return null;
  return (
    <Bubble key={heard.id} speaker={player} picture={reactionArt(code)}>
      {t(`talk.reaction.${code}`)}
    </Bubble>
  );
}

interface BubbleProps {
  readonly speaker: SeatedPlayer;
  readonly picture?: string;
  readonly children: string;
}

/** A speech bubble by a player's portrait. It moves clear of groups that the viewer may hit on. */
function Bubble({ speaker, picture, children }: BubbleProps): ReactNode {
  const t = useText();
  const { view } = useTable();
  const groupsNeeded = stepOf(view) !== "wait" && hasLaidDown(view, speaker.seat);
  const side = speaker.seat === view.seat ? styles.own : styles.theirs;
  return (
    <p className={clsx(styles.bubble, side)} data-clear-of-groups={groupsNeeded}>
      <Avatar character={speaker.character} className={styles.speaker} />
      <span className="for-screen-readers">{t("talk.says", { name: speaker.name })} </span>
      {picture && <img src={picture} alt="" className={styles.picture} />}
      <span>{children}</span>
    </p>
  );
}

const BUBBLE_MILLIS = 4000;

interface JustSaid<Words> {
  readonly words: Words;
  /** Different for each thing said. */
  readonly id: number;
  /** All that was said before it, since the caller was first drawn. */
  readonly earlier: readonly Words[];
}

/**
 * What somebody has just said, for a few seconds after `id` changes. Whatever had been said before
 * the caller was first drawn is never given, so a reload replays nothing.
 */
function useJustSaid<Words>(
  id: number | undefined,
  words: Words | undefined,
): JustSaid<Words> | undefined {
  const [onArrival] = useState(id);
  const [latest, setLatest] = useState<JustSaid<Words>>();
  const [faded, setFaded] = useState<JustSaid<Words>>();
  if (id !== undefined && words !== undefined && id !== (latest?.id ?? onArrival)) {
    setLatest({ id, words, earlier: latest ? [...latest.earlier, latest.words] : [] });
  }
  useEffect(() => {
    if (!latest) return;
    const timer = setTimeout(setFaded, BUBBLE_MILLIS, latest);
    return () => clearTimeout(timer);
  }, [latest]);
  return latest === faded ? undefined : latest;
}
