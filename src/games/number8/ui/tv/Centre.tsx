import type { ReactNode } from "react";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LOGO_ART, twistArt } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";
import { latestNews } from "../table/news.ts";
import { TyreFire } from "../table/Piles.tsx";
import styles from "./Centre.module.css";
import { Fitted } from "./Fitted.tsx";

interface Props {
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
}

/** The middle of the table: whose turn it is, the piles, the round, and what just happened. */
export function Centre({ view, players }: Props): ReactNode {
  const t = useText();
  const { twist } = view;
  // A lost turn is marked at the player's seat, which saves a third name here.
  const news = latestNews(
    t,
    view.events.filter(({ type }) => type !== "skipped"),
    players,
  );
  return (
    <div className={styles.centre}>
      <Turn view={view} players={players} />
      <Piles view={view} />
      <div className={styles.story}>
        <div className={styles.round} data-twisted={twist !== undefined}>
          <img src={twist ? twistArt(twist) : LOGO_ART} alt="" />
          <div>
            <h1>
              {view.tied.length > 0
                ? t("game.tieBreak")
                : t("game.round", { number: view.roundNumber })}{" "}
              {twist && <b>{t(`twists.twist.${twist}.name`)}</b>}
            </h1>
            {twist && <p>{t(`twists.twist.${twist}.rule`)}</p>}
          </div>
        </div>
        {news && (
          <p className={styles.news} style={{ "--letters": news.length }}>
            {news}
          </p>
        )}
      </div>
    </div>
  );
}

const STEPS = ["draw", "play"] as const;

function Turn({ view: { turn, stage }, players }: Props): ReactNode {
  const t = useText();
  const player = players[turn.seat];
  if (!player || stage.kind !== "playing") return <div />;
  return (
    <div key={turn.seat} className={styles.turn}>
      <div className={styles.whose}>
        <Avatar character={player.character} className={styles.face} />
        <Fitted>{t("prompt.theirTurn", { name: player.name })}</Fitted>
      </div>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step} aria-current={step === turn.step && "step"}>
            {t(`tv.step.${step}`)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Piles({ view: { deckSize, discards } }: Pick<Props, "view">): ReactNode {
  const t = useText();
  const top = discards.at(-1);
  return (
    <div className={styles.piles}>
      <div
        role="img"
        aria-label={t("table.deck", { count: deckSize })}
        className={styles.pile}
        data-anchor="deck"
      >
        {deckSize > 0 && <CardFace className={styles.deck} />}
        <b>{deckSize}</b>
      </div>
      <div className={styles.discards}>
        <TyreFire />
        <div
          role="img"
          aria-label={top ? t("table.discards", { card: cardName(t, top) }) : t("table.noDiscards")}
          className={styles.pile}
          data-anchor="discard"
        >
          {discards.slice(-3).map((card) => (
            <span key={card.id} className={styles.thrown} data-card={card.id}>
              <CardFace card={card} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
