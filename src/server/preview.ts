import { html } from "hono/html";

/** What a chat app shows under a link. */
export interface LinkPreview {
  readonly title: string;
  readonly description: string;
}

/** Adds Open Graph tags to the page. The server must do this, because chat apps run no scripts. */
export function withPreview(
  page: string,
  { title, description }: LinkPreview,
  site = "Rumpus",
): string {
  const tags = html`<meta property="og:type" content="website">
    <meta property="og:site_name" content="${site}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta name="twitter:card" content="summary">`;
  return new HTMLRewriter()
    .on("title", { element: (tag) => void tag.setInnerContent(title) })
    .on("meta[name=description]", { element: (tag) => void tag.remove() })
    .on("head", { element: (tag) => void tag.append(tags.toString(), { html: true }) })
    .transform(page);
}
