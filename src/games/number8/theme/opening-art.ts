// The loading screen's pictures. That screen is in the site's shared script, and art.ts is not.

export { default as CLOUDS_LEFT_ART } from "./art/ui-loading-clouds-left.svg?url&no-inline";
export { default as CLOUDS_RIGHT_ART } from "./art/ui-loading-clouds-right.svg?url&no-inline";
export { default as LOGO_ART } from "./art/ui-logo-number8.svg?url&no-inline";
