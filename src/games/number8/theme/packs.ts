// Every folder in packs/, found when the site is built.

export interface Pack {
  /** The name of its folder. */
  readonly id: string;
  readonly title: string;
  /** The file or album that holds each picture, by the picture's name. */
  readonly pictures: ReadonlyMap<string, string>;
}

// Read as text, since an error in imported JSON stops the build without naming the file.
const MANIFESTS = import.meta.glob<string>("./packs/*/pack.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

const FILES = import.meta.glob<string>("./packs/*/*.svg", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

function titleIn(manifest: string): string | undefined {
  try {
    return JSON.parse(manifest).title.trim();
  } catch {
    return undefined;
  }
}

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
  return { id, title: titleIn(manifest) || id, pictures: picturesIn(folder) };
});
