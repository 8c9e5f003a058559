import type { ReactNode } from "react";
import type { JoinFormProps } from "#web/room/screens/JoinScreen.tsx";
import type { TableRules } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { castOf } from "../players.ts";
import { Fault, Terms } from "../setup/SetupBoard.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { Seats, TableTerms } from "./Lobby.tsx";
import { NewcomerRow, useNewcomer } from "./Newcomer.tsx";
import styles from "./Online.module.css";
import { OnlineBoard } from "./theme.tsx";

/** What a guest who opens a table's link sees. */
export function JoinForm({
  invitation,
  ownSeats,
  pending,
  refusal,
  onJoin,
}: JoinFormProps): ReactNode {
  const t = useText();
  const { places } = invitation;
  const terms = invitation.terms as TableRules;
  const newcomer = useNewcomer({ taken: [...castOf(places).values()], refusal, onSit: onJoin });
  return (
    <OnlineBoard title={t("online.join.title")} house={terms}>
      <div className={styles.side}>
        <Seats title={t("online.join.seated")} places={places} />
        <TableTerms terms={terms} />
      </div>
      <Terms>
        {ownSeats}
        {ownSeats && <p>{t("online.join.another")}</p>}
        <NewcomerRow newcomer={newcomer} />
        <Fault>{newcomer.refusal && t.refusal(newcomer.refusal)}</Fault>
        <DonutButton aria-busy={pending} onClick={newcomer.sit}>
          {t("online.join.sit")}
        </DonutButton>
      </Terms>
    </OnlineBoard>
  );
}
