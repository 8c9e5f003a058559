import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import type { GroupTable } from "#engine/api/group-view.ts";
import { Icon } from "../../controls/Icon.tsx";
import { type GameBox, useBoxWords } from "../../game-box.ts";
import { Huddle } from "../Portrait.tsx";
import { useText } from "../text/text.ts";
import { type FamilyProps, findBox, findMember } from "./family.ts";
import styles from "./Tables.module.css";

/** The family's games in play. Only those at which this member sits can be opened. */
export function Tables({ family }: FamilyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  if (family.tables.length === 0) return null;
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId}>{t("den.tables.title")}</h2>
      <ul className={styles.tables}>
        {family.tables.map((table) => {
          const box = findBox(family, table.game);
          return box && <Table key={table.room} family={family} table={table} box={box} />;
        })}
      </ul>
    </section>
  );
}

interface TableProps extends FamilyProps {
  readonly table: GroupTable;
  readonly box: GameBox;
}

function Table({ family, table, box }: TableProps): ReactNode {
  const t = useText();
  const { title } = useBoxWords(box);
  const { room, seats, yourSeat } = table;
  const isYourTurn = yourSeat !== undefined && seats[yourSeat]?.hasTurn;
  const names = seats.filter(({ hasTurn }) => hasTurn).map(({ name }) => name);
  const wait = names.length > 0 ? t("den.tables.waitingFor", { names }) : t("den.tables.between");
  const content = (
    <>
      <img src={box.lid} alt="" />
      <span className={styles.words}>
        <b>{title}</b>{" "}
        {isYourTurn ? <strong>{t("den.tables.yourTurn")}</strong> : <small>{wait}</small>}
        <span className="for-screen-readers">
          {`. ${t.list(seats.map(({ name }) => name))}. `}
          {yourSeat === undefined && t("den.tables.notYours")}
        </span>
      </span>
      <Huddle
        pictures={seats.map(({ member }) => findMember(family, member)?.picture ?? "robot")}
        most={4}
      />
    </>
  );
  return (
    <li>
      {yourSeat === undefined ? (
        <div className={styles.table}>{content}</div>
      ) : (
        <Link
          href={`~/${box.id}/${room}/${yourSeat}`}
          data-your-turn={isYourTurn}
          className={styles.table}
        >
          {content}
          <Icon name="next" />
        </Link>
      )}
    </li>
  );
}
