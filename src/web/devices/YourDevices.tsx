import { type ReactNode, useRef, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type DeviceSummary, MOST_DEVICES, MOST_FILES } from "#engine/api/device.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { Button } from "../controls/Button.tsx";
import { Confirm } from "../controls/Confirm.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { inTurn, isSeatOf, player, refreshPlayer } from "../player/player.ts";
import { callApi } from "../room/api.ts";
import { forgetSeat, heldSeats } from "../saved/seats.ts";
import { useRequest, useRequestOnMount } from "../state/useRequest.ts";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import { useDeviceName } from "./label.ts";
import { makeOffer } from "./link.ts";
import { useText } from "./text/text.ts";
import styles from "./YourDevices.module.css";

const SHAPES = {
  phone: "M7 3h10v18H7zM11 18h2",
  tablet: "M4.5 3h15v18h-15zM11 18h2",
  computer: "M5 5.5h14V16H5zM2.5 19h19",
  file: "M6 3h8l4 4v14H6zM9.5 12h5m-5 4h5",
};

/** The browsers and exported files that are this player, with ways to add and remove one. */
export function YourDevices({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const nameOf = useName();
  const list = useRequestOnMount(
    () => callApi<{ devices: DeviceSummary[] }>("player", "devices", {}),
    { concurrent: true },
  );
  const offer = useRequest(makeOffer, { onAccepted: () => navigate("/link") });
  const [chosen, choose] = useState<DeviceSummary>();
  const [tried, setTried] = useState<DeviceSummary>();
  const outcome = useRef<HTMLDivElement>(null);
  const removal = useRequest(async (device: DeviceSummary) => {
    setTried(device);
    const done = await unlink(device);
    // This device's own row stays after a failure, so that there is something to try again with.
    if (done.ok || !device.isThisOne) await list.send();
    outcome.current?.focus();
    return done;
  });
  const devices = list.answer?.ok ? list.answer.value.devices : undefined;
  const refusal = offer.refusal ?? list.refusal;

  return (
    <Dialog
      title={shared("settings.devices")}
      onDismiss={onClose}
      actions={
        <Button primary onClick={() => offer.send()}>
          <Icon name="plus" />
          {t("list.add")}
        </Button>
      }
    >
      <p>{t("list.intro")}</p>
      <div ref={outcome} role="status" tabIndex={-1} className={styles.outcome}>
        {tried && removal.answer && !removal.pending && (
          <p>
            <Icon name={removal.answer.ok ? "check" : "warning"} />
            {t(removal.answer.ok ? "unlink.done" : "unlink.failed", { label: nameOf(tried) })}
          </p>
        )}
        {refusal && (
          <p>
            <Icon name="warning" />
            {t.refusal(refusal)}
          </p>
        )}
      </div>
      {!list.answer && <p>{shared("loading")}</p>}
      {list.refusal && <Button onClick={() => list.send()}>{t("tryAgain")}</Button>}
      {devices?.length === 0 && <p className={styles.none}>{t("list.none")}</p>}
      {devices && devices.length > 0 && (
        <ul className={styles.devices}>
          {devices.toSorted(byPlace).map((device) => (
            <DeviceRow key={device.id} device={device} onUnlink={() => choose(device)} />
          ))}
        </ul>
      )}
      <small className={styles.limit}>
        {t("list.limit", { devices: MOST_DEVICES, files: MOST_FILES })}
      </small>
      {chosen && (
        <Confirm
          title={
            chosen.isThisOne ? t("unlink.thisTitle") : t("unlink.title", { label: nameOf(chosen) })
          }
          body={t(`unlink.${consequenceOf(chosen, devices ?? [])}`)}
          confirm={t("unlink.button")}
          onCancel={() => choose(undefined)}
          onConfirm={() => {
            choose(undefined);
            void removal.send(chosen);
          }}
        />
      )}
    </Dialog>
  );
}

function DeviceRow({
  device,
  onUnlink,
}: {
  device: DeviceSummary;
  onUnlink: () => void;
}): ReactNode {
  const t = useText();
  const name = useName()(device);
  const label = useDeviceName()(device.label);
  const { kind, linkedAt: at, isThisOne, isUnlinking } = device;
  const time = new Date(at).toLocaleTimeString(useLanguage(), { timeStyle: "short" });
  const since =
    kind === "file" ? t("list.exported", { label, at, time }) : t("list.linked", { at, time });
  const shape = kind === "file" ? kind : (device.label.shape ?? "computer");
  return (
    <li>
      <span className={styles.picture} data-shape={shape}>
        <Icon path={SHAPES[shape]} size="1.7rem" strokeWidth={2} />
      </span>
      <span className={styles.words}>
        {isThisOne && <mark>{t("list.thisOne")}</mark>}
        <b>{name}</b>
        <small>{isUnlinking ? t("list.halfway") : since}</small>
      </span>
      <Button
        aria-label={t("unlink.named", { label: name })}
        aria-haspopup="dialog"
        onClick={onUnlink}
      >
        {t("unlink.button")}
      </Button>
    </li>
  );
}

function useName(): (device: DeviceSummary) => string {
  const t = useText();
  const nameOf = useDeviceName();
  return ({ kind, label }) => (kind === "file" ? t("label.file") : nameOf(label));
}

/** This device, then the other browsers, then the files. */
function byPlace(one: DeviceSummary, other: DeviceSummary): number {
  return Number(other.isThisOne) - Number(one.isThisOne) || one.kind.localeCompare(other.kind);
}

function consequenceOf(
  { kind, isThisOne }: DeviceSummary,
  all: readonly DeviceSummary[],
): "file" | "other" | "this" | "last" {
  if (!isThisOne) return kind === "file" ? "file" : "other";
  return all.some((each) => !each.isThisOne && !each.isUnlinking) ? "this" : "last";
}

/** A device that turns out to be gone already counts as unlinked. */
async function unlink({ id, isThisOne }: DeviceSummary): Promise<Result<unknown>> {
  if (isThisOne) await refreshPlayer();
  // A refresh before the seats are forgotten would make a new player for them.
  const isUnlinked = await inTurn(async () => {
    const done = await callApi("player", "unlink", isThisOne ? {} : { device: id });
    const gone = isThisOne ? "no-player" : "no-such-device";
    if (!done.ok && done.refusal.code !== gone) return false;
    const owner = isThisOne && player.get();
    for (const held of heldSeats.get()) if (owner && isSeatOf(owner, held)) forgetSeat(held);
    return true;
  });
  if (!isUnlinked) return refuse("unconfirmed");
  if (isThisOne) await refreshPlayer();
  return accept(undefined);
}
