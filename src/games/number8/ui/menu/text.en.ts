export const en = {
  continue: "Continue",
  round: "Round {{number}}",
  single: "Single Player",
  multiplayer: "Local Multiplayer",
  online: "Play Online",
  seated: "Seat kept",
  tutorial: "Tutorial",
  record: "Record",
  offer: {
    title: "New in town?",
    body: "Learn in three minutes.",
    accept: "Show me",
    decline: "No thanks",
  },
  options: { title: "Options" },
  about: {
    title: "About",
    fanGame: "An unofficial fan game",
    names:
      "Number 8 is a tribute to The Simpsons, with rules after Phase 10. Those names, and the characters’ names and catchphrases, belong to their owners, who neither made nor endorse this game.",
    free: "No ads, no tracking",
    privacy:
      "There is nothing to buy and no account. Your options, your record and games on this device stay in this browser. An online table, with its players’ names, is kept on the server.",
    credits: "Credits",
    art: "The drawings and the music are our own.",
    sounds:
      "Instruments are played by FluidSynth from the MuseScore General SoundFont (MIT licence). Voices are synthesised with CMU Flite.",
    fonts:
      "The fonts are Fredoka and Grandstander, by their project authors, under the SIL Open Font License 1.1.",
  },
};
