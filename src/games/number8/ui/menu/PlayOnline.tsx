import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { heldSeats } from "#web/saved/seats.ts";
import { useWatched } from "#web/watched.ts";
import { number8 } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { ThemedButton } from "../ThemedButton.tsx";

export function PlayOnline(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const waiting = useWatched(heldSeats).some(
    ({ game, finished }) => game === number8.id && !finished,
  );
  return (
    <ThemedButton look="can" onClick={() => navigate("/online", { replace: true })}>
      {t("menu.online")} {waiting && <small>{t("menu.seated")}</small>}
    </ThemedButton>
  );
}
