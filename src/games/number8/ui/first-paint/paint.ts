import "./paint.css";
import cards from "./cards.svg?raw";
import clouds from "./clouds.svg?raw";

export const paint = (): string => `<div class="paint-clouds">${clouds}${clouds}${cards}</div>`;
