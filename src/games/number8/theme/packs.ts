// Every folder in packs/, found when the site is built. Import this only with `import()`, so that
// whoever keeps the standard pack never downloads the list.

export interface Pack {
  /** The name of its folder. */
  readonly id: string;
  readonly title: string;
  /** Addresses, by the file's name without the extension. */
  readonly pictures: ReadonlyMap<string, string>;
}

const MANIFESTS = import.meta.glob<{ title?: unknown } | null>("./packs/*/pack.json", {
  import: "default",
  eager: true,
});

const FILES = import.meta.glob<string>("./packs/*/*.svg", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

function picturesIn(folder: string): Map<string, string> {
  return new Map(
    Object.entries(FILES)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, address]) => [path.slice(folder.length, -".svg".length), address]),
  );
}

export const PACKS: readonly Pack[] = Object.entries(MANIFESTS).map(([path, manifest]) => {
  const folder = path.slice(0, -"pack.json".length);
  const id = folder.slice("./packs/".length, -1);
  const title = typeof manifest?.title === "string" ? manifest.title.trim() : "";
  return { id, title: title || id, pictures: picturesIn(folder) };
});
