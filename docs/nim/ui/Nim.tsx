import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { Page } from "#web/frame/Page.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { findSeat, type HeldSeat } from "#web/saved/seats.ts";
import type { Pile } from "../rules/game.ts";
import { useText } from "../text/text.ts";

export function Nim(): ReactNode {
  const t = useText();
  const { send, refusal } = useSeatRequest("nim");
  const [seated, address] = useRoute("/:room/:seat");
  const held = seated && findSeat(address.room, Number(address.seat));
  return (
    <Page title={t("box.title")} colour="#fff3dc" style={{ padding: 24 }}>
      <h1>{t("box.blurb")}</h1>
      <Button onClick={() => send("new")}>{t("deal")}</Button>
      {refusal && <p role="alert">{t.refusal(refusal)}</p>}
      {held && <Matches key={held.room} held={held} />}
    </Page>
  );
}

function Matches({ held }: { readonly held: HeldSeat }): ReactNode {
  const t = useText();
  const { state, controls } = useServerRoom<Pile, number>(held);
  if (state.status !== "open" || !state.snapshot.table) return null;
  const { view, outcome } = state.snapshot.table;
  const ending = outcome?.winners.includes(held.seat) ? "won" : "lost";
  return (
    <>
      <p role="status">{outcome ? t(ending) : t("left", view)}</p>
      {[1, 2, 3].map((taken) => (
        <Button key={taken} primary onClick={() => controls.play(taken)}>
          {taken}
        </Button>
      ))}
    </>
  );
}
