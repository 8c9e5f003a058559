// What the loading screen shows, kept apart so that it need not wait for the list of all the art.

export { default as CLOUDS_LEFT_ART } from "./art/ui-loading-clouds-left.svg?url&no-inline";
export { default as CLOUDS_RIGHT_ART } from "./art/ui-loading-clouds-right.svg?url&no-inline";
export { default as LOGO_ART } from "./art/ui-logo-number8.svg?url&no-inline";
