import type { GameLabel } from "#engine/label.ts";

interface Manifest {
  readonly icons: readonly { readonly src: string }[];
}

/** Each game has its own version of the site's PNG icons, in a folder named after it. */
const iconOf = ({ id }: GameLabel, file: string): string => `/icons/${id}/${file}`;

/**
 * Gives the site's page one game's title, description and icon. The script reads `data-game` to
 * show only that game.
 */
export function pageOfOnly(game: GameLabel, page: string): string {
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

/** Gives the web app manifest one game's name, colour and icons. */
export function manifestOfOnly(game: GameLabel, manifest: Manifest): object {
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
