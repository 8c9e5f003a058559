import "./paint.css";
import thermometer from "./thermometer.svg?raw";

export const paint = (): string => `<div class="paint-warmer">${thermometer}</div>`;
