import { useEffect, useState } from "react";
import type { PublicPerson, Snapshot } from "#engine/room/snapshot.ts";
import { useSetting } from "#web/saved/setting.ts";
import { OCCASIONS } from "../../../bots/talk.ts";
import { REACTIONS } from "../../../reactions.ts";
import { useText } from "../../../text/text.ts";
import { reactionArt } from "../../../theme/art.ts";
import type { SeatedPlayer } from "../../players.ts";
import { talkOn } from "../../settings.ts";

type Room = Pick<Snapshot, "places" | "said" | "table">;

interface Speech {
  /** Different for each thing said. */
  readonly id: number;
  readonly words: string;
  readonly picture?: string;
}

/** What a player has just said. A bot that has taken over a person's seat stays silent. */
export function useSpeech(
  player: SeatedPlayer,
  room: Room,
  players: readonly SeatedPlayer[],
): Speech | undefined {
  const place = room.places[player.seat];
  const reaction = useReaction(place?.kind === "person" ? place.reaction : undefined);
  const remark = useRemark(player, room, players);
  if (place?.kind === "person") return reaction;
  return place?.kind === "bot" && !place.tookOver ? remark : undefined;
}

/** A remark this many moves old was made while this device was away. */
const STALE_AFTER = 8;

/** What one bot has just said, in its character's own words. */
function useRemark(
  player: SeatedPlayer,
  { said, table }: Room,
  players: readonly SeatedPlayer[],
): Speech | undefined {
  const t = useText();
  const [on] = useSetting(talkOn);
  const isNews =
    said?.seat === player.seat &&
    table !== undefined &&
    table.sequence - said.sequence < STALE_AFTER;
  const heard = useJustSaid(isNews ? said.sequence : undefined, said?.remark);
  const occasion = OCCASIONS.find((code) => code === heard?.words.code);
  if (!on || !heard || !occasion || !table) return undefined;

  // The seed picks the first line, so it varies between games but is the same on every device.
  const start = Number.parseInt(table.seedHash.slice(0, 4), 16);
  const nth = start + heard.earlier.filter(({ code }) => code === occasion).length;
  const about = players.find(({ seat }) => seat === heard.words.data?.seat);
  const lines = `talk.line.${player.character}.${occasion}` as const;
  const words = t(`${lines}.${nth % t.namesIn(lines).length}`, { name: about?.name });
  return { id: heard.id, words };
}

/** How one person has just reacted. */
function useReaction(reaction: PublicPerson["reaction"]): Speech | undefined {
  const t = useText();
  const heard = useJustSaid(reaction?.at, reaction?.code);
  const code = REACTIONS.find((known) => known === heard?.words);
  if (!heard || !code) return undefined;
  return { id: heard.id, words: t(`talk.reaction.${code}`), picture: reactionArt(code) };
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
