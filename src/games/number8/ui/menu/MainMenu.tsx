import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { CodeButton } from "#web/code/CodeBox.tsx";
import { IconButton } from "#web/controls/Button.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { useText } from "../../text/text.ts";
import { type Character, figureArt, LOGO_ART } from "../../theme/art.ts";
import { soundButtons, useMusic } from "../audio/sounds.ts";
import { useLists } from "../phases/lists.ts";
import { RulesButton } from "../Rules.tsx";
import { Scene, SceneTitle } from "../Scene.tsx";
import { botLevel, tutorialOfferAnswered } from "../settings.ts";
import { type OnDeal, useNextGame } from "../setup/next-game.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { About } from "./About.tsx";
import bubble from "./Bubble.module.css";
import { GameSettings } from "./GameSettings.tsx";
import styles from "./MainMenu.module.css";
import { NewGames } from "./NewGames.tsx";
import { NextPhases } from "./NextPhases.tsx";
import { SoloTiles } from "./SoloTiles.tsx";
import type { TOOK_PHASES } from "./useMainMenu.ts";

interface Props {
  readonly hasPlayed: boolean;
  /** The round that an unfinished game has reached. */
  readonly round?: number;
  /** Never called while a game is unfinished. */
  readonly onDeal: OnDeal;
}

const INFO_ICON = "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 11.5v5M12 7.8v.1";

export function MainMenu({ hasPlayed, round, onDeal }: Props): ReactNode {
  const t = useText();
  const [answered, setAnswered] = useSetting(tutorialOfferAnswered);
  const [open, setOpen] = useState<"options" | "about">();
  const tookPhases = useHistoryState<typeof TOOK_PHASES | null>()?.tookPhases ?? false;
  // Read once, so that the note stays to confirm a return to the standard phases.
  const [hadOtherPhases] = useState(useLists().chosen.name !== "standard");
  const play = useRef<HTMLButtonElement>(null);
  const [, navigate] = useLocation();
  const show = (path: string): void => navigate(path, { replace: true });
  const close = (): void => setOpen(undefined);
  const { lineUp, problem, deal } = useNextGame("single", onDeal);
  const [level] = useSetting(botLevel);
  const hasBots = lineUp.entrants.some(({ kind }) => kind === "bot");
  useMusic("menu");

  function learn(): void {
    setAnswered(true);
    show("/tutorial");
  }

  function declineOffer(): void {
    setAnswered(true);
    play.current?.focus();
  }

  return (
    <Scene grows background="springfield" className={styles.menu} onClick={soundButtons}>
      <header className={styles.corners}>
        <HomeLink />
        <CodeButton />
        <SoundButton />
        <RulesButton />
      </header>
      <SceneTitle className={styles.logo}>
        <img src={LOGO_ART} alt={t("box.title")} width={600} height={200} />
      </SceneTitle>
      {tookPhases || hadOtherPhases ? (
        <NextPhases isNews={tookPhases} />
      ) : (
        !hasPlayed && !answered && <TutorialOffer onAccept={learn} onDecline={declineOffer} />
      )}
      <Cast />
      <nav className={styles.choices}>
        {round === undefined ? (
          // A line-up that cannot be dealt to opens its form, which says why.
          <DonutButton ref={play} onClick={problem ? () => show("/single") : deal}>
            {t("menu.play")}{" "}
            <small>
              {t("menu.players", { count: lineUp.entrants.length })}
              {hasBots && `, ${t(`setup.level.${level}`)}`}
            </small>
          </DonutButton>
        ) : (
          <DonutButton onClick={() => show("/table")}>
            {t("menu.continue")} <small>{t("game.round", { number: round })}</small>
          </DonutButton>
        )}
        <div className={styles.tray}>
          <SoloTiles onOpen={show} />
          <NewGames onOpen={show} />
          <div className={styles.tools}>
            <button type="button" onClick={learn}>
              <Icon name="blackboard" />
              {t("menu.tutorial")}
            </button>
            <button type="button" onClick={() => show("/record")}>
              <Icon name="podium" />
              {t("record.title")}
            </button>
            <button type="button" aria-haspopup="dialog" onClick={() => setOpen("options")}>
              <Icon name="settings" />
              {t("menu.options.title")}
            </button>
            <button type="button" aria-haspopup="dialog" onClick={() => setOpen("about")}>
              <Icon path={INFO_ICON} />
              {t("menu.about.title")}
            </button>
          </div>
        </div>
      </nav>

      {open === "options" && (
        <SettingsDialog onClose={close}>
          <GameSettings />
        </SettingsDialog>
      )}
      {open === "about" && <About onClose={close} />}
    </Scene>
  );
}

interface OfferProps {
  readonly onAccept: () => void;
  readonly onDecline: () => void;
}

/** A speech bubble for a first visit. It covers nothing, so it can be ignored. */
function TutorialOffer({ onAccept, onDecline }: OfferProps): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("menu.offer.title")} className={bubble.bubble}>
      <p className={bubble.words}>
        <b>{t("menu.offer.title")}</b>
        {t("menu.offer.body")}
      </p>
      <button type="button" className={bubble.accept} onClick={onAccept}>
        {t("menu.offer.accept")}
      </button>
      <IconButton icon="close" label={t("menu.offer.decline")} onClick={onDecline} />
    </section>
  );
}

/** From left to right. A narrow screen shows only those in the middle. */
const MENU_CAST: readonly Character[] = [
  "wiggum",
  "marge",
  "lisa",
  "barney",
  "homer",
  "bart",
  "krusty",
];

/** The townsfolk, dancing in the street. */
function Cast(): ReactNode {
  return (
    <div className={styles.cast}>
      {MENU_CAST.map((character) => (
        <img key={character} src={figureArt(character)} alt="" width={300} height={370} />
      ))}
    </div>
  );
}
