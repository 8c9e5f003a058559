import type { ReactNode } from "react";
import { useSetting } from "#web/saved/setting.ts";
import { OCCASIONS } from "../../bots/talk.ts";
import type { SeatedPlayer } from "../players.ts";
import { talkOn } from "../settings.ts";
import { useTable } from "../table/table-context.ts";
import { Line } from "./Line.tsx";
import { useJustSaid } from "./useJustSaid.ts";

/** A remark this many moves old was made while this device was away. */
const STALE_AFTER = 8;

/** What one bot has just said, in its character's own words. */
export function BotTalk({ player }: { readonly player: SeatedPlayer }): ReactNode {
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

  // Each game starts the lines somewhere else, and the same place for everyone at the table.
  const start = Number.parseInt(table.seedHash.slice(0, 4), 16);
  const nth = start + heard.earlier.filter(({ code }) => code === occasion).length;
  const about = players.find(({ seat }) => seat === heard.words.data?.seat);
  return <Line key={heard.id} speaker={player} occasion={occasion} nth={nth} about={about} />;
}
