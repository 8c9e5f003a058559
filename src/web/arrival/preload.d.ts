// tools/arrival.ts answers these imports, which only the page's inline script can make.
declare module "*?preload" {
  const files: import("./arrival.ts").BuiltFiles;
  export default files;
}
