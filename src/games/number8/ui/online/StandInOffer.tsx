import { type ReactNode, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { PublicPerson } from "#engine/room/snapshot.ts";
import { graceLeft } from "#engine/room/stand-ins.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import { Notice } from "./Notice.tsx";

interface Props {
  /** Someone whom the table is waiting for. */
  readonly person: PublicPerson;
  readonly waitedFor?: Millis;
  readonly onAccept: () => void;
}

/** Draws nothing until they have had their time. Turned down, the offer waits along the top. */
export function StandInOffer({ person, waitedFor = 0, onAccept }: Props): ReactNode {
  const t = useText();
  const [patient, setPatient] = useState(false);
  const { name } = person;
  if (!useDelayPassed(graceLeft(person, waitedFor))) return null;
  return patient ? (
    <Notice onPress={onAccept}>
      <u>{t("online.absent.offerFor", { name })}</u>
    </Notice>
  ) : (
    <Confirm
      title={t("online.absent.title", { name })}
      body={t("online.absent.body", { name })}
      confirm={t("online.absent.offer")}
      cancel={t("online.absent.wait")}
      onConfirm={onAccept}
      onCancel={() => setPatient(true)}
    />
  );
}
