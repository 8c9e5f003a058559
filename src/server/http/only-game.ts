import type { Label } from "#engine/label.ts";

interface Manifest {
  readonly icons: readonly { readonly src: string }[];
}

/** Each game has the site's PNG icons over again, in a folder of its own. */
const iconOf = ({ id }: Label, file: string): string => `/icons/${id}/${file}`;

/** The site's page, dressed as one game's. Its script reads `data-game`. */
export function pageOfOnly(game: Label, page: string): string {
  return new HTMLRewriter()
    .on("html", { element: (tag) => void tag.setAttribute("data-game", game.id) })
    .on("title", { element: (tag) => void tag.setInnerContent(game.title) })
    .on("meta[name=description]", {
      element: (tag) => void tag.setAttribute("content", game.blurb),
    })
    .on("link[rel$=icon]", {
      element: (tag) =>
        void tag.setAttribute("href", iconOf(game, "icon-192.png")).removeAttribute("type"),
    })
    .transform(page);
}

/** The site's manifest, for an app that is one game. */
export function manifestOfOnly(game: Label, manifest: Manifest): object {
  return {
    ...manifest,
    name: game.title,
    short_name: game.title,
    description: game.blurb,
    theme_color: game.colour,
    background_color: game.colour,
    icons: manifest.icons.map((icon) => ({ ...icon, src: iconOf(game, icon.src) })),
    shortcuts: [],
  };
}
