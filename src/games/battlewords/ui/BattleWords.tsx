import type { ReactNode } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Page } from "#web/frame/Page.tsx";

export function BattleWords(): ReactNode {
  return (
    <Page colour="#0b3a5c">
      <HomeLink />
    </Page>
  );
}
