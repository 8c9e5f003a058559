import { type ReactNode, use } from "react";
import { OpenBox } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import { DeadEnd } from "./DeadEnd.tsx";
import { Retry, useFailureReason } from "./Retry.tsx";
import { WayBack } from "./WayBack.tsx";

/** Stands in for a screen that threw or did not download. */
export function Crashed(): ReactNode {
  const t = useSharedText();
  const box = use(OpenBox);
  return (
    <DeadEnd title={t("crash.title")} body={useFailureReason()}>
      <Retry />
      {box && <WayBack box={box} />}
    </DeadEnd>
  );
}
