import { type ReactNode, useEffect, useState } from "react";
import { COPY_LIMIT } from "#engine/api/copy.ts";
import { Confirm } from "../controls/Confirm.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { useObservable } from "../state/observable.ts";
import { useRequest } from "../state/useRequest.ts";
import { useLanguage } from "../text/language.ts";
import { copyChoice } from "./choice.ts";
import { checkCopy, copyStatus, turnCopyOff, turnCopyOn } from "./keeper.ts";
import { useText } from "./text/text.ts";

const MEGABYTES = COPY_LIMIT / 1e6;

/** The switch in Your data, with when the copy was last kept, or why it was not. */
export function CopySetting(): ReactNode {
  const t = useText();
  const choice = useObservable(copyChoice);
  const isOn = choice === "on";
  const [isConfirming, setIsConfirming] = useState(false);
  const { refusal, send } = useRequest((on: boolean) => (on ? turnCopyOn() : turnCopyOff()));
  const status = useStatusSentence();
  useEffect(checkCopy, []);

  function turnOff(): void {
    setIsConfirming(false);
    void send(false);
  }

  return (
    <div aria-live="polite">
      <Toggle
        label={t("label")}
        hint={
          isOn ? status : t(`${choice === "elsewhere" ? choice : "hint"}`, { limit: MEGABYTES })
        }
        checked={isOn}
        onChange={(on) => (on ? void send(true) : setIsConfirming(true))}
      />
      {refusal && <b>{t.refusal(refusal)}</b>}
      {isConfirming && (
        <Confirm
          title={t("off.title")}
          body={t("off.body")}
          confirm={t("off.confirm")}
          onConfirm={turnOff}
          onCancel={() => setIsConfirming(false)}
        />
      )}
    </div>
  );
}

export function useStatusSentence(): string {
  const t = useText();
  const language = useLanguage();
  const { state, keptAt } = useObservable(copyStatus);
  const format = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const last = keptAt === undefined ? t("never") : t("last", { when: format.format(keptAt) });
  if (state === "kept") return last;
  const why = t(`state.${state}`, { limit: MEGABYTES });
  return state === "waiting" ? why : `${why} ${last}`;
}
