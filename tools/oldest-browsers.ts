import type { Plugin } from "vite";

/**
 * The oldest browsers that the sites work in, by MDN's names for them. Styles set these limits:
 * every board is sized by container queries and coloured by `color-mix()`, which no build step can
 * stand in for. `src/web/arrival/notices.css` recognises an older browser by its styles.
 */
export const OLDEST_BROWSERS = {
  safari_ios: "16.2",
  safari: "16.2",
  chrome: "117",
  firefox: "121",
} as const;

const { safari_ios: ios, safari, chrome, firefox } = OLDEST_BROWSERS;

const VERSIONS = [
  `iOS ${ios}`,
  `Safari ${safari}`,
  `Chrome ${chrome}`,
  `Edge ${chrome}`,
  `Firefox ${firefox}`,
];

/** Shown in every language at once, because no script may be able to run and choose one. */
const NOTICE = {
  en: [
    "This browser is too old to play",
    "Update it, or use another device. You need one of these, or newer:",
  ],
  es: [
    "Este navegador es demasiado antiguo para jugar",
    "Actualízalo o usa otro dispositivo. Necesitas uno de estos, o posterior:",
  ],
  fr: [
    "Ce navigateur est trop ancien pour jouer",
    "Mets-le à jour ou utilise un autre appareil. Il te faut au moins l’une de ces versions\u00a0:",
  ],
};

/** The styles show this after a few seconds, and the app removes it when it draws. */
const NOT_LOADED = `
<p lang="en">This page has not loaded yet: <a href="">try again</a>.</p>
<p lang="es">Esta página aún no se ha cargado: <a href="">vuelve a intentarlo</a>.</p>
<p lang="fr">Cette page n’est pas encore chargée&nbsp;: <a href="">réessaie</a>.</p>`;

/**
 * Shows the notice in a browser whose styles are new enough and whose JavaScript is not. This is
 * copied into an inline script of its own, which runs before the site's, so it can use nothing from here.
 * As the one script that runs in any browser, it also serves the "try again" links.
 */
function checkScripting(): void {
  const showNotice = (): void => document.documentElement.classList.add("too-old");
  if (!Array.prototype.toSorted) showNotice();
  addEventListener("error", (event) => {
    const { error, filename } = event as ErrorEvent;
    const hasStarted = !document.getElementById("too-old");
    const isOurs = filename.startsWith(location.origin);
    if (error instanceof SyntaxError && isOurs && !hasStarted) showNotice();
  });
  // Following such a link would drop the address's fragment, which may hold a shared list.
  document.getElementById("not-loaded")?.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

/**
 * Builds scripts and styles for the oldest browsers, and puts a notice in the page for any that
 * are older, and another for a page whose scripts do not arrive. Both are plain HTML, since none of
 * our code may be running.
 */
export function oldestBrowsers(): Plugin {
  const target = VERSIONS.map((version) => version.toLowerCase().replace(" ", ""));
  const versions = VERSIONS.map((version) => version.replace(" ", "\u00a0")).join(", ");
  const sections = Object.entries(NOTICE).map(
    ([lang, [title, advice]]) =>
      `<section lang="${lang}"><h2>${title}</h2><p>${advice} <b>${versions}</b></p></section>`,
  );
  return {
    name: "oldest-browsers",
    apply: "build",
    config: () => ({ build: { target } }),
    transformIndexHtml: () => [
      {
        tag: "div",
        attrs: { id: "too-old", role: "main", hidden: true },
        children: sections.join(""),
        injectTo: "body-prepend",
      },
      { tag: "div", attrs: { id: "not-loaded" }, children: NOT_LOADED, injectTo: "body" },
      { tag: "script", children: `(${checkScripting})();`, injectTo: "body" },
    ],
  };
}
