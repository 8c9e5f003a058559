export const en = {
  sound: "Sound",
  soundHint: "For every game on this device",
  music: "Music",
  effects: "Effects",
  percent: "{{percent}}%",
  off: "Off",
};
