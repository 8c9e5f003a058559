import { type ReactNode, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { NameField } from "#web/controls/NameField.tsx";
import { useBack } from "#web/frame/back.ts";
import { PaceChoice } from "#web/room/pace/Pace.tsx";
import { preferredPace } from "#web/room/pace/setting.ts";
import type { JoinFormProps } from "#web/room/screens/JoinScreen.tsx";
import { TableLinks } from "#web/room/screens/SeatLinks.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { rememberName, usePlayerName } from "#web/saved/player-name.ts";
import { useSetting } from "#web/saved/setting.ts";
import { number8 } from "../../rules/game.ts";
import type { TableRules } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { castOf } from "../players.ts";
import { onlineAvatar } from "../settings.ts";
import { AvatarButton } from "../setup/AvatarPicker.tsx";
import entrants from "../setup/Entrants.module.css";
import { HouseRules } from "../setup/HouseRules.tsx";
import { useHouseRules } from "../setup/next-game.ts";
import { ErrorMessage, SetupActions, SetupBoard, SetupControls } from "../setup/SetupBoard.tsx";
import { ThemedButton } from "../ThemedButton.tsx";
import { Seats, TableTerms } from "./Lobby.tsx";
import styles from "./Online.module.css";
import { roomTheme } from "./theme.tsx";

/** Where a host chooses the house rules and opens a table. */
export function HostTable(): ReactNode {
  const t = useText();
  const house = useHouseRules();
  const [keepScore, setKeepScore] = useState(false);
  const [pace, setPace] = useSetting(preferredPace);
  const { send, refusal, pending } = useSeatRequest(number8.id);
  const newcomer = useNewcomer({
    refusal,
    onSit: (host) => send("host", { ...host, pace, keepScore, ...house }),
  });
  useBack(useMainMenu());

  return (
    <SetupBoard narrow title={t("menu.online")} house={house}>
      <div className={styles.side}>
        <TableLinks theme={roomTheme} />
        <p>{t("online.host.intro")}</p>
        <NewcomerRow newcomer={newcomer} />
        <PaceChoice value={pace} onChange={setPace} className={roomTheme.className} />
      </div>
      <SetupControls>
        <HouseRules keepScore={keepScore} onKeepScore={setKeepScore} />
        <ErrorMessage>{newcomer.refusal && t.refusal(newcomer.refusal)}</ErrorMessage>
        <SetupActions>
          <ThemedButton look="hotdog" aria-busy={pending} onClick={newcomer.sit}>
            {t("online.host.open")}
          </ThemedButton>
        </SetupActions>
      </SetupControls>
    </SetupBoard>
  );
}

/** What a guest who comes by a table's link or code sees. */
export function JoinForm({
  details,
  ownSeats,
  pending,
  refusal,
  onJoin,
}: JoinFormProps): ReactNode {
  const t = useText();
  const { places } = details;
  const terms = details.terms as TableRules;
  const newcomer = useNewcomer({
    taken: [...castOf(places).values()],
    isSomeoneElse: Boolean(ownSeats),
    refusal,
    onSit: onJoin,
  });
  return (
    <SetupBoard narrow title={t("online.join.title")} house={terms}>
      <div className={styles.side}>
        {places.length > 0 ? (
          <Seats title={t("online.join.seated")} places={places} />
        ) : (
          <p>{t("online.join.byCode")}</p>
        )}
        <TableTerms terms={terms} pace={details.pace} />
      </div>
      <SetupControls>
        {ownSeats}
        {ownSeats && <p>{t("online.join.another")}</p>}
        <NewcomerRow newcomer={newcomer} />
        <ErrorMessage>{newcomer.refusal && t.refusal(newcomer.refusal)}</ErrorMessage>
        <SetupActions>
          <ThemedButton look="valentine" aria-busy={pending} onClick={newcomer.sit}>
            {t("online.join.sit")}
          </ThemedButton>
        </SetupActions>
      </SetupControls>
    </SetupBoard>
  );
}

interface NewcomerOptions {
  /** Pictures that others at the table have, which the newcomer does not start with. */
  readonly taken?: readonly Character[];
  /** The player already sits at the table, so this name and picture are not theirs to keep. */
  readonly isSomeoneElse?: boolean;
  /** The answer to their last request for a seat. */
  readonly refusal?: Refusal;
  readonly onSit: (player: { name: string; avatar: Character }) => void;
}

interface Newcomer {
  readonly name: string;
  readonly avatar: Character;
  readonly refusal?: Refusal;
  readonly rename: (name: string) => void;
  readonly pick: (avatar: Character) => void;
  /** Asks for the seat, and remembers the name and picture for next time. */
  readonly sit: () => void;
}

/** Who is about to sit down, as host or as guest. */
function useNewcomer({ taken = [], isSomeoneElse, refusal, onSit }: NewcomerOptions): Newcomer {
  const usual = usePlayerName();
  const [name = usual, rename] = useState<string>();
  const [picked, pick] = useState<Character>();
  const avatar =
    picked ?? [onlineAvatar.get(), ...CAST].find((id) => !taken.includes(id)) ?? CAST[0];

  function sit(): void {
    if (name && !isSomeoneElse) rememberName(name);
    if (picked && !isSomeoneElse) onlineAvatar.set(picked);
    onSit({ name, avatar });
  }

  const isCorrected = refusal?.code === "no-name" && name !== "";
  return { name, avatar, refusal: isCorrected ? undefined : refusal, rename, pick, sit };
}

function NewcomerRow({ newcomer }: { readonly newcomer: Newcomer }): ReactNode {
  const t = useText();
  const { name, avatar, refusal } = newcomer;
  return (
    <form
      className={styles.newcomer}
      onSubmit={(event) => {
        event.preventDefault();
        newcomer.sit();
      }}
    >
      <AvatarButton
        label={t("online.avatar", { character: t(`theme.cast.${avatar}`) })}
        character={avatar}
        forBot={false}
        onPick={newcomer.pick}
      />
      <NameField
        labelAt="hidden"
        className={entrants.name}
        aria-invalid={refusal?.code === "no-name"}
        enterKeyHint="go"
        value={name}
        onChange={newcomer.rename}
      />
    </form>
  );
}
