import type { ReactNode } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Page } from "#web/frame/Page.tsx";

export function NumberWarmer(): ReactNode {
  return (
    <Page colour="#c2321f">
      <HomeLink />
    </Page>
  );
}
