import { type ReactNode, useState } from "react";
import { tidyName } from "#engine/name.ts";
import type { RoomPlan } from "#engine/room-record.ts";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { recallName } from "#web/saved/player-name.ts";
import { useSetting } from "#web/saved/setting.ts";
import { FEWEST_SEATS, MOST_SEATS, type Options } from "../../rules/options.ts";
import { LOGO_ART } from "../../theme/art.ts";
import { useThemeText } from "../../theme/names.ts";
import { DonutButton } from "../DonutButton.tsx";
import { RulesButton } from "../RulesButton.tsx";
import { Scene } from "../Scene.tsx";
import { useText, type Words } from "../text.ts";
import { useSingleTap } from "../useSingleTap.ts";
import { EntrantRow } from "./EntrantRow.tsx";
import {
  type Entrant,
  firstLineUp,
  planRoom,
  savedLineUp,
  withCharacter,
  withNewcomer,
} from "./line-up.ts";
import styles from "./Setup.module.css";

interface Props {
  readonly onDeal: (plan: RoomPlan<Options>) => void;
  /** Given while there is an unfinished game, which a new deal would replace. */
  readonly onResume?: () => void;
}

export function Setup({ onDeal, onResume }: Props): ReactNode {
  const t = useText();
  const theme = useThemeText();
  const singleTap = useSingleTap();
  const [saved, save] = useSetting(savedLineUp);
  const [confirming, setConfirming] = useState(false);
  const { entrants, keepScore } = saved ?? firstLineUp(recallName());

  const setEntrants = (changed: Entrant[]): void => save({ entrants: changed, keepScore });
  const standInName = ({ kind, character }: Entrant, seat: number): string =>
    kind === "bot" ? theme(`cast.${character}`) : t("setup.player", { number: seat + 1 });
  const named = entrants.map((each, seat) => ({
    ...each,
    name: tidyName(each.name) || standInName(each, seat),
  }));
  const fault = faultIn(t, named);
  const deal = (): void => onDeal(planRoom({ entrants: named, keepScore }));

  return (
    <Scene place="springfield" className={styles.setup}>
      <header className={styles.header}>
        <HomeLink />
        <h1>
          <img src={LOGO_ART} alt={t("title")} width={600} height={200} />
        </h1>
        <RulesButton />
      </header>
      <section className={styles.panel}>
        <h2>{t("setup.players")}</h2>
        <ol className={styles.entrants}>
          {entrants.map((entrant, seat) => (
            <EntrantRow
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is a seat, whoever is in it
              key={seat}
              seat={seat}
              entrant={entrant}
              standInName={standInName(entrant, seat)}
              onChange={(changed) => setEntrants(entrants.with(seat, changed))}
              onPick={(character) => setEntrants(withCharacter(entrants, seat, character))}
              onRemove={
                entrants.length > FEWEST_SEATS
                  ? () => setEntrants(entrants.toSpliced(seat, 1))
                  : undefined
              }
            />
          ))}
        </ol>
        {entrants.length < MOST_SEATS && (
          <div className={styles.pair}>
            <Button onClick={() => setEntrants(withNewcomer(entrants, "person"))}>
              <Icon name="plus" />
              {t("setup.addPerson")}
            </Button>
            <Button onClick={() => setEntrants(withNewcomer(entrants, "bot"))}>
              <Icon name="plus" />
              {t("setup.addBot")}
            </Button>
          </div>
        )}
        <Toggle
          label={t("setup.keepScore")}
          hint={t("setup.keepScoreHint")}
          checked={keepScore}
          onChange={(checked) => save({ entrants, keepScore: checked })}
        />
        {fault && (
          <p role="alert" className={styles.fault}>
            {fault}
          </p>
        )}
        <div className={styles.pair} {...singleTap}>
          {onResume && <Button onClick={onResume}>{t("setup.back")}</Button>}
          <DonutButton
            aria-disabled={fault !== undefined}
            onClick={() => !fault && (onResume ? setConfirming(true) : deal())}
          >
            {t("setup.deal")}
          </DonutButton>
          {confirming && (
            <Confirm
              title={t("setup.replace.title")}
              body={t("setup.replace.body")}
              confirm={t("setup.replace.confirm")}
              cancel={t("setup.replace.cancel")}
              onConfirm={deal}
              onCancel={() => setConfirming(false)}
            />
          )}
        </div>
      </section>
    </Scene>
  );
}

function faultIn(t: Words, entrants: readonly Entrant[]): string | undefined {
  if (entrants.every(({ kind }) => kind === "bot")) return t("setup.noPerson");
  const names = entrants.map(({ name }) => name.toLowerCase());
  const twin = entrants.find(({ name }, seat) => names.indexOf(name.toLowerCase()) !== seat);
  return twin && t("setup.sameName", { name: twin.name });
}
