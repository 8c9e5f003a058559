import { type ReactNode, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { PublicPerson } from "#engine/room/snapshot.ts";
import { graceLeft } from "#engine/room/stand-ins.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import { Notice } from "./Notice.tsx";
import { useOnlineText } from "./text.ts";

interface Props {
  /** Someone whom the table is waiting for. */
  readonly person: PublicPerson;
  readonly waitedFor?: Millis;
  readonly onAccept: () => void;
}

/** Draws nothing until they have had their time. Turned down, the offer waits along the top. */
export function StandInOffer({ person, waitedFor = 0, onAccept }: Props): ReactNode {
  const t = useOnlineText();
  const [patient, setPatient] = useState(false);
  const { name } = person;
  if (!useDelayPassed(graceLeft(person, waitedFor))) return null;
  return patient ? (
    <Notice onPress={onAccept}>
      <u>{t("absent.offerFor", { name })}</u>
    </Notice>
  ) : (
    <Confirm
      title={t("absent.title", { name })}
      body={t("absent.body", { name })}
      confirm={t("absent.offer")}
      cancel={t("absent.wait")}
      onConfirm={onAccept}
      onCancel={() => setPatient(true)}
    />
  );
}
