import type { ReactNode } from "react";
import { addDays, type Day } from "#engine/dates.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { ShareText } from "#web/share/Share.tsx";
import { useToday } from "#web/state/local-time.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { figureArt, WOOHOO_ANIMATION } from "../../theme/art.ts";
import { OWN_SEAT, scoreOf } from "../../today/deal.ts";
import { type Score, type Verdict, verdictOf } from "../../today/score.ts";
import { Avatar } from "../Avatar.tsx";
import { characterAt, seatedPlayers } from "../players.ts";
import { EndingScene } from "../results/EndingScene.tsx";
import { endingHeadline } from "../results/Standings.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import styles from "./DealEnding.module.css";
import { useDealResult } from "./results.ts";
import { longScore, ParFlag, ScoreRow, Scores, shortScore } from "./Scores.tsx";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly table: TableSnapshot<View>;
  readonly date: Day;
  readonly par?: Score;
  /** The score that stands, if this round was practice. */
  readonly firstTry?: Score;
  readonly reviewButton: ReactNode;
  readonly onLook: () => void;
  readonly onDealToday: () => void;
  readonly onLeave: () => void;
}

/** The player's score beside par, and the past week's. */
export function DealEnding(props: Props): ReactNode {
  const { snapshot, table, date, par, firstTry, reviewButton, onLook, onDealToday, onLeave } =
    props;
  const t = useText();
  const today = useToday();
  const { places } = snapshot;
  const { view } = table;
  const own = scoreOf(view);
  if (!own || view.stage.kind === "playing") return null;
  const verdict = par ? verdictOf(own, par) : "played";
  const character = characterAt(places, OWN_SEAT);

  return (
    <EndingScene
      view={view}
      background="springfield"
      picture={<img src={verdict === "beat" ? WOOHOO_ANIMATION : figureArt(character)} alt="" />}
      title={t(`today.verdict.${verdict}`)}
      caption={endingHeadline(t, view.stage.summary, seatedPlayers(places, view))}
      onLook={onLook}
      actions={
        <>
          <ThemedButton look="can" onClick={onLeave}>
            {t("results.mainMenu")}
          </ThemedButton>
          <DonutButton onClick={onDealToday}>
            {t(date === today ? "today.again" : "box.daily")}
          </DonutButton>
        </>
      }
    >
      <Scores>
        <ScoreRow
          picture={<Avatar character={character} />}
          name={t("today.you")}
          score={own}
          isAhead={verdict === "beat" || verdict === "matched"}
        />
        <ScoreRow
          picture={<ParFlag />}
          name={t("today.parByHard")}
          score={par}
          isAhead={verdict === "missed" || verdict === "matched"}
        />
      </Scores>
      {firstTry && (
        <p className={styles.note}>{t("today.firstStands", { score: shortScore(t, firstTry) })}</p>
      )}
      <ol aria-label={t("today.week")} className={styles.week}>
        {WEEK.map((days) => (
          <DayMark key={days} date={addDays(date, days)} />
        ))}
      </ol>
      <div className={styles.more}>
        {reviewButton}
        {par && <ShareResult date={date} own={firstTry ?? own} par={par} />}
      </div>
    </EndingScene>
  );
}

/** In days from the deal's date. */
const WEEK = [-6, -5, -4, -3, -2, -1, 0];

const MARKS: Record<Verdict | "played", ReactNode> = {
  beat: <Icon path="m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z" />,
  matched: <Icon path="M6 9h12M6 15h12" />,
  missed: <Icon name="check" />,
  played: <Icon name="check" />,
};

/** A day that was not played is left blank, and nothing is counted, so there is no streak to lose. */
function DayMark({ date }: { readonly date: Day }): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("weekday");
  const { own, par } = useDealResult(date) ?? {};
  const verdict = own && (par ? verdictOf(own, par) : "played");
  return (
    <li data-verdict={verdict}>
      <i role="img" aria-label={t(`today.mark.${verdict ?? "none"}`)}>
        {verdict && MARKS[verdict]}
      </i>
      {formatDate(date)}
    </li>
  );
}

interface ShareProps {
  readonly date: Day;
  readonly own: Score;
  readonly par: Score;
}

function ShareResult({ date, own, par }: ShareProps): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("medium");
  const lines = [
    t("today.share.heading", { date: formatDate(date) }),
    t("today.share.own", { score: longScore(t, own) }),
    t("today.share.par", { score: longScore(t, par) }),
    location.href,
  ];
  return <ShareText label={t("today.share.copy")} text={lines.join("\n")} />;
}
