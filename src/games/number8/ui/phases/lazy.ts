import { defineLazy, fromExtras } from "#web/frame/lazy.tsx";

/** Apart from the extras, since a link to phases opens on one of these. */
export const phaseDialogs = defineLazy(() => import("./PhasesDialog.tsx"));

export const PhasesDialog = fromExtras(phaseDialogs, "PhasesDialog");
export const SharedOffer = fromExtras(phaseDialogs, "SharedOffer");
