// What the loading screen shows, apart from art.ts because every page of the site loads it.

export { default as CLOUDS_LEFT_ART } from "./art/ui-loading-clouds-left.svg?url&no-inline";
export { default as CLOUDS_RIGHT_ART } from "./art/ui-loading-clouds-right.svg?url&no-inline";
export { default as LOGO_ART } from "./art/ui-logo-number8.svg?url&no-inline";
