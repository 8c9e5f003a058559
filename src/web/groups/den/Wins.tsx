import { type ReactNode, useId, useState } from "react";
import type { GroupGame, WinCount } from "#engine/api/group-view.ts";
import { ShowMore } from "../../controls/ShowMore.tsx";
import { type GameBox, useBoxWords } from "../../game-box.ts";
import { useLanguage } from "../../text/language.ts";
import { Portrait } from "../Portrait.tsx";
import { useText } from "../text/text.ts";
import { Crown } from "./Crown.tsx";
import { type FamilyProps, findBox, findMember } from "./family.ts";
import styles from "./Wins.module.css";

/** A large family's board shows only its leaders and the viewer, until the rest are asked for. */
const LEADERS_SHOWN = 5;

/** A chalkboard with each game's wins, this month and ever. */
export function Wins({ family }: FamilyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  const format = new Intl.DateTimeFormat(useLanguage(), { month: "long", timeZone: "UTC" });
  if (family.games.length === 0) return null;
  const month = format.format(Date.parse(`${family.month}-01`));
  const place = family.timeZone.replace(/^.*\//, "").replaceAll("_", " ");
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId}>{t("den.wins.title")}</h2>
      <div className={styles.board}>
        {family.games.map((game) => {
          const box = findBox(family, game.id);
          return box && <GameWins key={game.id} family={family} game={game} box={box} />;
        })}
        <small>{t("den.wins.clock", { month, place })}</small>
      </div>
    </section>
  );
}

interface GameProps extends FamilyProps {
  readonly game: GroupGame;
  readonly box: GameBox;
}

function GameWins({ family, game, box }: GameProps): ReactNode {
  const t = useText();
  const { title } = useBoxWords(box);
  const rows = game.wins.toSorted(
    (one, other) => other.thisMonth.wins - one.thisMonth.wins || other.ever.wins - one.ever.wins,
  );
  const [showsAll, setShowsAll] = useState(false);
  const first = rows.filter(({ member }, rank) => rank < LEADERS_SHOWN || member === family.you);
  const most = rows.find(({ member }) => member)?.thisMonth.wins;
  return (
    <div>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">{t("den.wins.thisMonth")}</th>
            <th scope="col">{t("den.wins.ever")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.length === 0 && (
            <tr>
              <td colSpan={3} className={styles.none}>
                {t("den.wins.none")}
              </td>
            </tr>
          )}
          {(showsAll ? rows : first).map(({ member: id, thisMonth, ever }) => {
            const member = findMember(family, id);
            const isLeading = member && thisMonth.wins > 0 && thisMonth.wins === most;
            return (
              <tr key={id ?? "bots"}>
                <th scope="row">
                  <span>
                    <Portrait picture={member?.picture ?? "robot"} />
                    {member ? <bdi translate="no">{member.name}</bdi> : t("den.wins.bots")}
                    {isLeading && <Crown label={t("den.wins.leader")} />}
                  </span>
                </th>
                <Count {...thisMonth} />
                <Count {...ever} />
              </tr>
            );
          })}
        </tbody>
      </table>
      <ShowMore count={rows.length - first.length} showsAll={showsAll} onChange={setShowsAll} />
    </div>
  );
}

function Count({ wins, helped }: WinCount): ReactNode {
  const t = useText();
  return (
    <td>
      <b>{wins}</b>
      {helped > 0 && <small> {t("den.wins.helped", { count: helped })}</small>}
    </td>
  );
}
