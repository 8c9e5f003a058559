export const en = {
  music: "Music",
  effects: "Effects",
  percent: "{{percent}}%",
  off: "Off",
};
