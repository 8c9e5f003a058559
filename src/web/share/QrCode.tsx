import { type ReactNode, useMemo } from "react";
import { renderSVG } from "uqr";
import { useSharedText } from "../text/text.ts";

export function QrCode({ url }: { readonly url: string }): ReactNode {
  const t = useSharedText();
  const svg = useMemo(() => encodeURIComponent(renderSVG(url, { border: 2 })), [url]);
  return <img src={`data:image/svg+xml,${svg}`} alt={t("share.qr")} />;
}
