import type { ReactNode } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Page } from "#web/frame/Page.tsx";

export function Number8(): ReactNode {
  return (
    <Page colour="#662d91">
      <HomeLink />
    </Page>
  );
}
