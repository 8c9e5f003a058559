import { useEffect, useState } from "react";
import { askServer } from "#web/room/ask-server.ts";
import type { Availability, Model } from "../../opponents.ts";
import { numberWarmer } from "../../rules/game.ts";

export type Standing = Availability[Model] | "checking" | "unknown";

/** Asks the server, once, which models can be played. */
export function useAvailability(): Record<Model, Standing> {
  const [standings, setStandings] = useState(both("checking"));
  useEffect(() => {
    void askServer<Availability>(numberWarmer.id, "opponents", {}).then((answer) =>
      setStandings(answer.ok ? answer.value : both("unknown")),
    );
  }, []);
  return standings;
}

function both(standing: Standing): Record<Model, Standing> {
  return { chatty: standing, claude: standing };
}
