import { useEffect, useState } from "react";
import { callApi } from "#web/room/api.ts";
import { label } from "../../label.ts";
import type { Model, Opponent, Roster } from "../../opponents.ts";

export type Standing = Roster[Model] | "checking" | "unknown";

interface Known extends Record<Model, Standing> {
  readonly rerouted: readonly Opponent[];
}

/** Asks the server, once, which models can be played. */
export function useRoster(): Known {
  const [roster, setRoster] = useState(both("checking"));
  useEffect(() => {
    void callApi<Roster>(label.id, "opponents", {}).then((answer) =>
      setRoster(answer.ok ? answer.value : both("unknown")),
    );
  }, []);
  return roster;
}

function both(standing: Standing): Known {
  return { chatty: standing, claude: standing, rerouted: [] };
}
