export const en = {
  name: "Your name",
  nameHint: "Each game offers it when you start playing.",
  soundHint: "For every game on this device",
  data: "Your data",
};
