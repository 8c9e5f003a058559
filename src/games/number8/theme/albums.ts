// The build packs most pictures into albums (tools/albums.ts). The development server does not, so
// a picture's file may be either an album or the picture itself.

import { takeEarlyResponse } from "#web/arrival/head-start.ts";
import { makeObservable } from "#web/state/observable.ts";

/** By name, each picture's SVG, or its `data:` address once it has been asked for. */
type Album = Map<string, string>;

const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

const albums = new Map<string, Album>();
const downloads = new Map<string, Promise<void>>();
const leftBlank = new Set<string>();

/** Rises when an album arrives whose pictures have already been drawn as blanks. */
export const lateAlbums = makeObservable(0);

export function isAlbum(file: string): boolean {
  return file.endsWith(".json");
}

/** An address for an `<img>`. It is a blank until the album has arrived, which this asks for. */
export function pictureIn(file: string, name: string): string {
  if (!isAlbum(file)) return file;
  const album = albums.get(file);
  if (!album) {
    leftBlank.add(file);
    openAlbum(file).catch(() => {});
    return BLANK;
  }
  const picture = album.get(name) ?? BLANK;
  if (picture.startsWith("data:")) return picture;
  // Browsers ignore the parameter, which tells a reader of the page what the picture is.
  const source = `${file.slice(file.lastIndexOf("assets/"))}/${name}`;
  const address = `data:image/svg+xml;source=${source},${encodeURIComponent(picture)}`;
  album.set(name, address);
  return address;
}

/** Downloads an album once. After a failure, the next call tries again. */
export function openAlbum(file: string): Promise<void> {
  const download = downloads.get(file) ?? downloadAlbum(file);
  downloads.set(file, download);
  return download;
}

async function downloadAlbum(file: string): Promise<void> {
  try {
    const response = await (takeEarlyResponse(file) ?? fetch(file));
    if (!response.ok) throw new Error(`${file} answered ${response.status}`);
    albums.set(file, new Map(Object.entries(await response.json())));
  } catch (error) {
    downloads.delete(file);
    throw error;
  }
  if (leftBlank.delete(file)) lateAlbums.set(lateAlbums.get() + 1);
}
