import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { parseCode } from "#engine/api/code.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { Refusal } from "#engine/result.ts";
import type { ServerMessage, WatchRequest } from "#engine/room/messages.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { callApi, isOutage } from "../../room/api.ts";
import { parseInvite } from "../../room/invite.ts";
import { ServerConnection } from "../../room/server-connection.ts";

const RETRY_AFTER: Millis = 3000;
const WRONG_LINK: Refusal = { code: "no-such-watch-link" };

export type WatchedRoom<View> =
  | { readonly status: "opening" }
  | { readonly status: "refused"; readonly refusal: Refusal }
  | {
      readonly status: "open";
      readonly id: string;
      readonly online: boolean;
      readonly snapshot: Snapshot<View>;
    };

/** The room that `address`, the part after `/watch/`, leads to. A new one needs a new `key`. */
export function useWatchedRoom<View>(game: string, address: string): WatchedRoom<View> {
  const [state, setState] = useState<WatchedRoom<View>>({ status: "opening" });

  useEffect(() => {
    let isCurrent = true;
    let connection: ServerConnection | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function stop(refusal: Refusal): void {
      connection?.close();
      setState({ status: "refused", refusal });
      // A place comes free when another watcher goes, and nobody is at a TV to ask again.
      if (refusal.code === "too-many-watchers") timer = setTimeout(start, 5 * RETRY_AFTER);
    }

    function receive(id: string, message: ServerMessage): void {
      if (message.type === "snapshot") {
        setState({
          status: "open",
          id,
          online: true,
          snapshot: message.snapshot as Snapshot<View>,
        });
      }
      if (message.type === "no-watch") stop(message.refusal);
      if (message.type === "no-seat") stop(WRONG_LINK);
    }

    function disconnected(): void {
      setState((before) => (before.status === "open" ? { ...before, online: false } : before));
    }

    function connect(request: WatchRequest): void {
      keepRequest(address, request);
      connection = new ServerConnection(request, {
        receive: (message) => receive(request.room, message),
        disconnected,
      });
    }

    async function start(): Promise<void> {
      const kept = keptRequest(address);
      if (kept) return connect(kept);
      const link = parseInvite(address);
      if (link) return connect(makeRequest({ room: link.room, token: link.invite }));
      const code = parseCode(address);
      if (!code) return stop(WRONG_LINK);

      const opened = await callApi<Opened>("watch", "open", { code });
      if (!isCurrent) return;
      if (!opened.ok && isOutage(opened.refusal)) timer = setTimeout(start, RETRY_AFTER);
      else if (!opened.ok) stop(opened.refusal);
      else if (opened.value.game === game) connect(makeRequest(opened.value));
      else navigate(`/${opened.value.game}/watch/${code}`, { replace: true });
    }

    void start();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      connection?.close();
    };
  }, [game, address]);

  return state;
}

interface Opened extends Pick<WatchRequest, "room" | "token"> {
  readonly game: string;
}

function makeRequest({ room, token }: Pick<WatchRequest, "room" | "token">): WatchRequest {
  return { type: "watch", room, token, secret: freshId() };
}

/**
 * A screen's approval goes with its secret. The history entry keeps that across a reload, and
 * unlike storage or the address, it passes it on to no other tab or device.
 */
function keepRequest(address: string, request: WatchRequest): void {
  history.replaceState({ ...history.state, watch: { address, request } }, "");
}

function keptRequest(address: string): WatchRequest | undefined {
  const kept = history.state?.watch;
  return kept?.address === address ? kept.request : undefined;
}
