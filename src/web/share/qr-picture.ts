import { renderSVG } from "uqr";

/** The address of a picture of a link's QR code. */
export function qrPicture(url: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2 }))}`;
}
