import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { type OwnSeat, useOwnSeats } from "#web/player/tables.ts";
import { useTurnsOfList } from "#web/player/turns.ts";
import { useFreshPlayer } from "#web/player/useFreshPlayer.ts";
import { useSharedText } from "#web/text/text.ts";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import styles from "./NewGames.module.css";

const ICONS = {
  single: "M12 4a3.6 3.6 0 1 0 0 7.2A3.6 3.6 0 0 0 12 4M5.5 19.5c.5-6.6 12.5-6.6 13 0z",
  multiplayer:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5M3 19c.5-6 11.5-6 12 0zM16 5.5a3 3 0 0 1 0 5.8M17.5 14.7c2 .6 3.3 2 3.5 4.3h-2.5",
  online:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17",
};

/** The forms on which a game is arranged. Each one's route is its key in `ICONS`. */
export function NewGames({ onOpen }: { readonly onOpen: (path: string) => void }): ReactNode {
  const t = useText();
  const way = (form: keyof typeof ICONS, note?: ReactNode): ReactNode => (
    <button type="button" onClick={() => onOpen(`/${form}`)}>
      <Icon path={ICONS[form]} strokeWidth={2} />
      {t(`menu.${form}`)} {note}
    </button>
  );
  return (
    <fieldset className={styles.ways}>
      <legend>{t("menu.newGame")}</legend>
      {way("single")}
      {way("multiplayer")}
      {!import.meta.env.IS_STATIC_SITE && way("online", <OwnTables />)}
    </fieldset>
  );
}

function OwnTables(): ReactNode {
  const seats = useOwnSeats().filter(({ game }) => game === label.id);
  return seats.length > 0 && <SeatsNote seats={seats} />;
}

/** On a site of one game the menu is the home page, so it says when a table is waiting. */
function SeatsNote({ seats }: { readonly seats: readonly OwnSeat[] }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  useFreshPlayer();
  useTurnsOfList();
  if (!seats.some(({ status }) => status?.isYourTurn)) return <small>{t("menu.seated")}</small>;
  return <small className={styles.yourTurn}>{shared("room.yourTurn")}</small>;
}
