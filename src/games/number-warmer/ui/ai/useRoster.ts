import { callApi } from "#web/room/api.ts";
import { useRequestOnMount } from "#web/useRequest.ts";
import { label } from "../../label.ts";
import type { Model, Opponent, Roster } from "../../opponents.ts";

export type Standing = Roster[Model] | "checking" | "unknown";

interface Known extends Record<Model, Standing> {
  readonly rerouted: readonly Opponent[];
}

/** Asks the server, once, which models can be played. */
export function useRoster(): Known {
  const { answer } = useRequestOnMount(() => callApi<Roster>(label.id, "opponents", {}));
  if (!answer) return both("checking");
  return answer.ok ? answer.value : both("unknown");
}

function both(standing: Standing): Known {
  return { chatty: standing, claude: standing, rerouted: [] };
}
