import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { isNameTaken } from "#engine/room/namesakes.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useKeptFocus } from "#web/frame/useKeptFocus.ts";
import { ShareLink } from "#web/share/Share.tsx";
import { botName, type Level } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import { FEWEST_SEATS, type TableRules } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import { DonutButton } from "../DonutButton.tsx";
import { AvatarPicker } from "../setup/AvatarPicker.tsx";
import entrants from "../setup/Entrants.module.css";
import { botLevel } from "../setup/line-up.ts";
import { Fault, SetupBoard, Terms } from "../setup/SetupBoard.tsx";
import { castOf, characterAt } from "../sitters.ts";
import { LeaveQuestion } from "./LeaveQuestion.tsx";
import styles from "./Online.module.css";
import { Seats } from "./Seats.tsx";
import { SeatTools } from "./SeatTools.tsx";
import { TableTerms } from "./TableTerms.tsx";
import { useHosting } from "./useHosting.ts";

interface Props {
  readonly room: Snapshot;
  readonly link: string;
  readonly controls: RoomControls<Move>;
  readonly onLeave: () => void;
}

/** A table before its first deal. */
export function Lobby({ room, link, controls, onLeave }: Props): ReactNode {
  const t = useText();
  const { places, seat: own } = room;
  const { hosting, hostName } = useHosting(places, own);
  const terms = room.terms as TableRules;
  const [refusal, setRefusal] = useState<Refusal>();
  const [picking, setPicking] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const keptFocus = useKeptFocus();
  const open = places.findIndex(({ kind }) => kind === "open");
  const enough = places.filter(({ kind }) => kind !== "open").length >= FEWEST_SEATS;

  async function report(asked: Promise<Result<void>>): Promise<void> {
    const answer = await asked;
    setRefusal(answer.ok ? undefined : answer.refusal);
  }

  function isFree(id: Character): boolean {
    const namesake = isNameTaken(t(`theme.cast.${id}`), places);
    return !namesake && ![...castOf(places).values()].includes(id);
  }

  function seatBot(seat: Seat, avatar: Character, level: Level): void {
    const name = t(`theme.cast.${avatar}`);
    void report(controls.seatBot(seat, { name, avatar, bot: botName(level, avatar) }));
  }

  return (
    <SetupBoard
      title={t("online.lobby.title")}
      back={t("online.lobby.leave")}
      onBack={() => setLeaving(true)}
      house={terms}
    >
      <div className={styles.side}>
        {open !== -1 && (
          <section aria-label={t("online.lobby.invite")} className={styles.invite}>
            <ShareLink url={link} title={t("online.lobby.shareTitle")} />
          </section>
        )}
        <TableTerms terms={terms} />
      </div>
      <Terms {...keptFocus}>
        <Seats
          title={t("online.lobby.seats")}
          places={places}
          own={own}
          tools={
            hosting
              ? (place, seat) => (
                  <SeatTools
                    place={place}
                    character={characterAt(places, seat)}
                    onLevel={(level) => seatBot(seat, characterAt(places, seat), level)}
                    onRemove={() => report(controls.clearSeat(seat, place.name))}
                  />
                )
              : undefined
          }
        />
        {hosting && open !== -1 && (
          <div className={entrants.add}>
            <Button aria-haspopup="dialog" onClick={() => setPicking(true)}>
              <Icon name="plus" />
              {t("online.lobby.addBot")}
            </Button>
          </div>
        )}
        <Fault>{refusal && t.refusal(refusal)}</Fault>
        {hosting && enough ? (
          <DonutButton onClick={() => report(controls.start())}>
            {t("online.lobby.deal")}
          </DonutButton>
        ) : (
          <p role="status" className={styles.waiting}>
            {hosting ? t("online.lobby.alone") : t("online.lobby.waiting", { name: hostName })}
          </p>
        )}
      </Terms>
      {leaving && (
        <LeaveQuestion dealt={false} onLeave={onLeave} onStay={() => setLeaving(false)} />
      )}
      {picking && (
        <AvatarPicker
          forBot
          among={CAST.filter(isFree)}
          onClose={() => setPicking(false)}
          onPick={(avatar) => {
            setPicking(false);
            seatBot(open, avatar, botLevel.get());
          }}
        />
      )}
    </SetupBoard>
  );
}
