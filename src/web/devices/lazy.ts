import { defineLazy } from "../frame/lazy.tsx";

/** Downloaded only by someone who lists or links their devices. */
export const deviceScreens = defineLazy(async () => {
  const screens = await import("./screens.tsx");
  await screens.loadText();
  return screens;
});
