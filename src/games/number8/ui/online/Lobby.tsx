import { type ComponentProps, type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Pace } from "#engine/room/record.ts";
import { isNameTaken } from "#engine/room/seating/namesakes.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Confirm, ConfirmButton, type Question } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { useKeptFocus } from "#web/frame/focus.ts";
import { PushOffer } from "#web/push/PushOffer.tsx";
import { PaceTag } from "#web/room/pace/Pace.tsx";
import { useHosting } from "#web/room/presence.ts";
import { InviteLink, TableCode } from "#web/room/screens/Invite.tsx";
import { SeatList, type TakenPlace } from "#web/room/screens/SeatList.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import { botName, LEVELS, type Level } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import { FEWEST_SEATS, type TableRules } from "../../rules/options.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import { type Text, useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import { castOf, characterAt } from "../players.ts";
import { botLevel } from "../settings.ts";
import { AvatarPicker } from "../setup/AvatarPicker.tsx";
import entrants from "../setup/Entrants.module.css";
import { ErrorMessage, SetupActions, SetupBoard, SetupControls } from "../setup/SetupBoard.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./Online.module.css";
import { roomTheme } from "./theme.tsx";

interface Props {
  readonly room: Snapshot;
  readonly controls: RoomControls<Move>;
  readonly onLeave: () => void;
}

/** A table before its first deal. */
export function Lobby({ room, controls, onLeave }: Props): ReactNode {
  const t = useText();
  const { places, seat: own } = room;
  const { hosting, hostName } = useHosting(places, own);
  const terms = room.terms as TableRules;
  // The host may well remove one bot while the level of another is still on its way.
  const { refusal, send } = useRequest((request: () => Promise<Result<void>>) => request(), {
    concurrent: true,
  });
  const [picking, setPicking] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const keptFocus = useKeptFocus();
  const open = places.findIndex(({ kind }) => kind === "open");
  const enough = places.filter(({ kind }) => kind !== "open").length >= FEWEST_SEATS;
  const mayDeal = enough && (hosting || room.mayGuestsDeal);

  function isFree(id: Character): boolean {
    const namesake = isNameTaken(t(`theme.cast.${id}`), places);
    return !namesake && ![...castOf(places).values()].includes(id);
  }

  function seatBot(seat: Seat, avatar: Character, level: Level): void {
    const name = t(`theme.cast.${avatar}`);
    void send(() => controls.seatBot(seat, { name, avatar, bot: botName(level, avatar) }));
  }

  return (
    <SetupBoard
      title={t("online.lobby.title")}
      back={t("online.lobby.leave")}
      onBack={() => setLeaving(true)}
      house={terms}
    >
      <div className={styles.side} data-needs-guests={!enough}>
        <TableCode theme={roomTheme} code={room.tableCode} />
        {open !== -1 && <InviteLink theme={roomTheme} invite={room.invite} />}
        <TableTerms terms={terms} pace={room.pace} />
      </div>
      <SetupControls {...keptFocus}>
        <Seats
          places={places}
          own={own}
          tools={
            hosting
              ? (place, seat) => (
                  <SeatTools
                    place={place}
                    character={characterAt(places, seat)}
                    onLevel={(level) => seatBot(seat, characterAt(places, seat), level)}
                    onRemove={() => send(() => controls.clearSeat(seat, place.name))}
                  />
                )
              : undefined
          }
        />
        {isRelaxed(room) && <PushOffer />}
        <ErrorMessage>{refusal && t.refusal(refusal)}</ErrorMessage>
        {!hosting && room.mayGuestsDeal && (
          <p>{t("online.lobby.anyoneDeals", { name: hostName })}</p>
        )}
        <SetupActions>
          <NoticeSlot />
          {!mayDeal && (
            <p role="status" className={styles.waiting}>
              {hosting ? t("online.lobby.alone") : t("online.lobby.waiting", { name: hostName })}
              {isRelaxed(room) && <small> {t("online.lobby.comeBack")}</small>}
            </p>
          )}
          {hosting && open !== -1 && (
            <div className={entrants.add}>
              <Button aria-haspopup="dialog" onClick={() => setPicking(true)}>
                <Icon name="plus" />
                {t("online.lobby.addBot")}
              </Button>
            </div>
          )}
          {mayDeal && (
            <DonutButton onClick={() => send(controls.start)}>{t("setup.deal")}</DonutButton>
          )}
        </SetupActions>
      </SetupControls>
      {leaving && (
        <Confirm
          {...leavingQuestion(t, "early")}
          onConfirm={onLeave}
          onCancel={() => setLeaving(false)}
        />
      )}
      {picking && (
        <AvatarPicker
          forBot
          among={CAST.filter(isFree)}
          onClose={() => setPicking(false)}
          onPick={(avatar) => seatBot(open, avatar, botLevel.get())}
        />
      )}
    </SetupBoard>
  );
}

/** Who has sat down so far, each with their picture. */
export function Seats(
  props: Omit<ComponentProps<typeof SeatList>, "theme" | "picture">,
): ReactNode {
  return (
    <SeatList
      {...props}
      className={styles.seats}
      theme={roomTheme}
      picture={(seat) => (
        <Avatar character={characterAt(props.places, seat)} className={styles.portrait} />
      )}
    />
  );
}

interface ToolsProps {
  readonly place: TakenPlace;
  readonly character: Character;
  readonly onLevel: (level: Level) => void;
  readonly onRemove: () => void;
}

/** What the host can do about a seat. */
function SeatTools({ place, character, onLevel, onRemove }: ToolsProps): ReactNode {
  const t = useText();
  const { name } = place;
  if (place.kind !== "bot") {
    return (
      <ConfirmButton
        icon="close"
        label={t("setup.remove", { name })}
        title={t("online.removing.title", { name })}
        body={t("online.removing.body")}
        confirm={t("online.removing.confirm")}
        onConfirm={onRemove}
      />
    );
  }
  return (
    <>
      <select
        className={styles.level}
        aria-label={t("online.lobby.level", { name })}
        value={LEVELS.find((level) => botName(level, character) === place.bot)}
        onChange={(event) => onLevel(event.target.value as Level)}
      >
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`setup.level.${level}`)}
          </option>
        ))}
      </select>
      <IconButton icon="close" label={t("setup.remove", { name })} onClick={onRemove} />
    </>
  );
}

interface TermsProps {
  readonly terms: TableRules;
  readonly pace?: Pace;
}

/** The pace and the house rules that the host chose. */
export function TableTerms({ terms, pace }: TermsProps): ReactNode {
  const t = useText();
  const { phases = STANDARD_PHASES, keepScore, twists } = terms;
  return (
    <ul className={styles.terms}>
      <li>
        <PaceTag pace={pace} />
      </li>
      <li>
        <PhaseListSummary phases={phases} />
      </li>
      {twists && <li>{t("setup.twists")}</li>}
      {keepScore && <li>{t("online.terms.keepScore")}</li>}
    </ul>
  );
}

/** Asked before a seat is given up, `early` in the lobby or `late` once the cards are dealt. */
export function leavingQuestion(t: Text, when: "early" | "late"): Question {
  return {
    title: t("online.leaving.title"),
    body: t(`online.leaving.${when}`),
    confirm: t("online.leaving.confirm"),
    cancel: t("online.leaving.cancel"),
  };
}
