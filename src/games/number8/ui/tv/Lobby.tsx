import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { PublicPlace, Snapshot } from "#engine/room/snapshot.ts";
import { HowToJoin } from "#web/watch/tv/HowToJoin.tsx";
import { number8 } from "../../rules/game.ts";
import { FEWEST_SEATS, MOST_SEATS, type TableRules } from "../../rules/options.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { LOGO_ART } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { phaseLook } from "../cards/names.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import { characterAt } from "../players.ts";
import { Fitted } from "./Fitted.tsx";
import styles from "./Lobby.module.css";
import look from "./look.module.css";

interface Props {
  readonly room: Snapshot;
}

/** A table before its first deal: how to join it, who has, and what they will play. */
export function Lobby({ room }: Props): ReactNode {
  const t = useText();
  const { places } = room;
  const taken = places.filter(({ kind }) => kind !== "open");
  const host = places.find((place) => place.kind === "person");
  return (
    <div className={styles.lobby}>
      <h1 className={styles.logo}>
        <img src={LOGO_ART} alt={t("box.title")} />
      </h1>
      {taken.length < MOST_SEATS ? (
        <HowToJoin
          game={number8.id}
          code={room.tableCode}
          codeLabel={t.room("tableCode.label")}
          invite={room.invite}
          className={styles.join}
        />
      ) : (
        <p className={styles.full}>{t("tv.full")}</p>
      )}
      <div className={styles.room}>
        <div className={styles.table}>
          <p role="status" className={styles.status}>
            <Fitted>
              {taken.length < FEWEST_SEATS
                ? t("tv.needsPlayers")
                : t("online.lobby.waiting", { name: host?.name })}
            </Fitted>
          </p>
          <Terms room={room} />
        </div>
        <ul aria-label={t("table.players")} aria-live="polite" className={styles.chairs}>
          {[...Array(MOST_SEATS).keys()].map((seat) => (
            <Chair key={seat} places={places} seat={seat} />
          ))}
        </ul>
      </div>
    </div>
  );
}

function Terms({ room }: Props): ReactNode {
  const t = useText();
  const { phases = STANDARD_PHASES, keepScore, twists } = room.terms as TableRules;
  return (
    <>
      <div aria-hidden="true" className={styles.phases}>
        {phases.map((phase, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same phase twice
          <img key={index} src={phaseLook(t, phase).art} alt="" />
        ))}
      </div>
      <ul aria-label={t("tv.rules")} className={styles.terms}>
        <li>
          <PhaseListSummary phases={phases} />
        </li>
        {twists && <li>{t("setup.twists")}</li>}
        {keepScore && <li>{t("online.terms.keepScore")}</li>}
        <li>{t.room(`pace.${room.pace ?? "live"}.tag`)}</li>
      </ul>
    </>
  );
}

interface ChairProps {
  readonly places: readonly PublicPlace[];
  readonly seat: Seat;
}

function Chair({ places, seat }: ChairProps): ReactNode {
  const t = useText();
  const place = places[seat];
  if (!place || place.kind === "open") {
    return (
      <li key="open" className={styles.chair}>
        <EmptyChair />
        <p className={styles.empty}>{t("tv.emptySeat")}</p>
      </li>
    );
  }
  const character = characterAt(places, seat);
  return (
    <li key={character} className={styles.chair} data-seat={seat}>
      <div className={styles.figure} style={{ "--seat": seat }}>
        <Avatar character={character} className={look.bobs} />
      </div>
      <p className={styles.plate}>
        <Fitted isName>{place.name}</Fitted>
        {place.kind === "bot" && <small>{t("setup.bot")}</small>}
      </p>
    </li>
  );
}

function EmptyChair(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 120 148" className={styles.wood}>
      <path d="M24 30h13l2 112H27zM83 30h13l-3 112H81z" fill="#b8672e" />
      <path d="M15 26Q60 8 105 26l-3 26Q60 38 18 52z" />
      <path d="M21 67q39-10 78 0l-1 15q-38-8-76 0z" />
      <rect x="11" y="98" width="98" height="20" rx="10" fill="var(--pink)" />
    </svg>
  );
}
