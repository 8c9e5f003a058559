// What a link to an own list opens with. It is a script of its own, apart from the extras, because
// that link's first screen waits for it.

export { ReceivedList } from "./own-lists/ReceivedList.tsx";
