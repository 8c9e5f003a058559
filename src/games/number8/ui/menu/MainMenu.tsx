import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { CodeButton } from "#web/code/CodeBox.tsx";
import { IconButton } from "#web/controls/Button.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { type OwnSeat, useOwnSeats } from "#web/player/tables.ts";
import { useTurnsOfList } from "#web/player/turns.ts";
import { useFreshPlayer } from "#web/player/useFreshPlayer.ts";
import { useSetting } from "#web/saved/setting.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { useSharedText } from "#web/text/text.ts";
import { number8 } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { type Character, figureArt, LOGO_ART } from "../../theme/art.ts";
import { soundButtons, useMusic } from "../audio/sounds.ts";
import { RulesButton } from "../Rules.tsx";
import { Scene, SceneTitle } from "../Scene.tsx";
import { tutorialOfferAnswered } from "../settings.ts";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import { About } from "./About.tsx";
import { GameSettings } from "./GameSettings.tsx";
import styles from "./MainMenu.module.css";
import { SoloTiles } from "./SoloTiles.tsx";

interface Props {
  readonly hasPlayed: boolean;
  /** The round that an unfinished game has reached. */
  readonly round?: number;
}

export function MainMenu({ hasPlayed, round }: Props): ReactNode {
  const t = useText();
  const [answered, setAnswered] = useSetting(tutorialOfferAnswered);
  const [open, setOpen] = useState<"options" | "about">();
  const singlePlayer = useRef<HTMLButtonElement>(null);
  const [, navigate] = useLocation();
  const show = (path: string): void => navigate(path, { replace: true });
  const close = (): void => setOpen(undefined);
  useMusic("menu");

  function learn(): void {
    setAnswered(true);
    show("/tutorial");
  }

  function declineOffer(): void {
    setAnswered(true);
    singlePlayer.current?.focus();
  }

  return (
    <Scene background="springfield" className={styles.menu} onClick={soundButtons}>
      <header className={styles.corners}>
        <HomeLink />
        <CodeButton />
        <SoundButton />
        <RulesButton />
        <SettingsButton>
          <GameSettings />
        </SettingsButton>
      </header>
      <SceneTitle className={styles.logo}>
        <img src={LOGO_ART} alt={t("box.title")} width={600} height={200} />
      </SceneTitle>
      {!hasPlayed && !answered && <TutorialOffer onAccept={learn} onDecline={declineOffer} />}
      <Cast />
      <nav className={styles.choices}>
        <div className={styles.play}>
          {round !== undefined && (
            <DonutButton onClick={() => show("/table")}>
              {t("menu.continue")} <small>{t("game.round", { number: round })}</small>
            </DonutButton>
          )}
          <ThemedButton
            ref={singlePlayer}
            look={round === undefined ? "donut" : "hotdog"}
            onClick={() => show("/single")}
          >
            {t("menu.single")}
          </ThemedButton>
        </div>
        <SoloTiles onOpen={show} />
        <div className={styles.together}>
          <ThemedButton look="monorail" onClick={() => show("/multiplayer")}>
            {t("menu.multiplayer")}
          </ThemedButton>
          {!import.meta.env.IS_STATIC_SITE && <OnlineButton onClick={() => show("/online")} />}
        </div>
        <div className={styles.more}>
          <ThemedButton look="pencil" onClick={learn}>
            {t("menu.tutorial")}
          </ThemedButton>
          <ThemedButton look="ticket" onClick={() => show("/record")}>
            {t("record.title")}
          </ThemedButton>
          <ThemedButton look="rod" aria-haspopup="dialog" onClick={() => setOpen("options")}>
            {t("menu.options.title")}
          </ThemedButton>
          <ThemedButton look="valentine" aria-haspopup="dialog" onClick={() => setOpen("about")}>
            {t("menu.about.title")}
          </ThemedButton>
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

/** On a site of one game the menu is the home page, so it says when a table is waiting. */
function SeatsNote({ seats }: { readonly seats: readonly OwnSeat[] }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  useFreshPlayer();
  useTurnsOfList();
  if (!seats.some(({ status }) => status?.isYourTurn)) return <small>{t("menu.seated")}</small>;
  return <small className={styles.yourTurn}>{shared("room.yourTurn")}</small>;
}

interface OfferProps {
  readonly onAccept: () => void;
  readonly onDecline: () => void;
}

/** A speech bubble for a first visit. It covers nothing, so it can be ignored. */
function TutorialOffer({ onAccept, onDecline }: OfferProps): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("menu.offer.title")} className={styles.offer}>
      <p>
        <b>{t("menu.offer.title")}</b>
        {t("menu.offer.body")}
      </p>
      <ThemedButton look="ticket" onClick={onAccept}>
        {t("menu.offer.accept")}
      </ThemedButton>
      <IconButton icon="close" label={t("menu.offer.decline")} onClick={onDecline} />
    </section>
  );
}

/** From left to right. A narrow screen shows only those in the middle. */
export const MENU_CAST: readonly Character[] = [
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

function OnlineButton({ onClick }: { readonly onClick: () => void }): ReactNode {
  const t = useText();
  const seats = useOwnSeats().filter(({ game }) => game === number8.id);
  return (
    <ThemedButton look="can" onClick={onClick}>
      {t("menu.online")} {seats.length > 0 && <SeatsNote seats={seats} />}
    </ThemedButton>
  );
}
