import "./den.css";
import sofa from "../frame/den.svg?raw";

/** The first paint of the pages that belong to no game. */
export const paintDen = (): string => `<div class="paint-den">${sofa}</div>`;
