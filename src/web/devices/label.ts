import type { DeviceLabel } from "#engine/api/device.ts";
import { useText } from "./text/text.ts";

/** Gives the function that turns a label into "Safari on iPad". */
export function useDeviceName(): (label: DeviceLabel) => string {
  const t = useText();
  return ({ browser, system }) =>
    browser && system
      ? t("label.both", { browser, system })
      : (browser ?? system ?? t("label.unknown"));
}
