import type { ReactNode } from "react";
import type { Day } from "#engine/dates.ts";
import { Button } from "#web/controls/Button.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { useToday } from "#web/state/local-time.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { FIRST_DAY } from "../../contests/calendar.ts";
import { useText } from "../../text/text.ts";
import { DAILY, useNormalGame } from "../contest/address.ts";
import { Card } from "../contest/Card.tsx";
import { ArchiveLink, DailyIcon } from "./controls.tsx";
import styles from "./NoPuzzle.module.css";

interface Props {
  readonly why: "bad-date" | "too-early" | "not-yet" | "wrong-clock";
  readonly date?: Day;
}

/** Why an address has no puzzle, and where there is one. */
export function NoPuzzle({ why, date }: Props): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("long");
  const today = useToday();
  const leave = useNormalGame();
  const dates = {
    first: formatDate(FIRST_DAY),
    today: formatDate(today),
    date: date && formatDate(date),
  };
  return (
    <Card>
      <div className={styles.emblem}>
        <DailyIcon name={why === "wrong-clock" || why === "not-yet" ? "clock" : "calendar"} />
      </div>
      <h2>{t(`daily.closed.${why}.title`)}</h2>
      <p role="alert">{t(`daily.closed.${why}.body`, dates)}</p>
      {why === "wrong-clock" ? (
        <Button primary onClick={leave}>
          {t("contest.normalGame")}
        </Button>
      ) : (
        <>
          <ArchiveLink />
          <LinkButton href={DAILY} primary>
            {t("daily.playToday")}
          </LinkButton>
        </>
      )}
    </Card>
  );
}
