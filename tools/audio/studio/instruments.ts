/** General MIDI programs, counted from 0. */
export const PROGRAMS = {
  piano: 0,
  celesta: 8,
  vibraphone: 11,
  marimba: 12,
  xylophone: 13,
  harmonica: 22,
  guitar: 25,
  bass: 32,
  pizzicato: 45,
  harp: 46,
  strings: 49,
  trumpet: 56,
  trombone: 57,
  tuba: 58,
  horn: 60,
  brass: 61,
  altoSax: 65,
  tenorSax: 66,
  bassoon: 70,
  clarinet: 71,
  flute: 73,
  panFlute: 75,
  banjo: 105,
} as const;

export const KITS = { drums: 0, brushes: 40 } as const;

export type Instrument = keyof typeof PROGRAMS | keyof typeof KITS;

/** The keys of a kit. Only the brushes have a slap and a swirl. */
export const DRUMS = {
  kick: 36,
  tap: 38,
  slap: 39,
  swirl: 40,
  pedal: 44,
  crash: 49,
  ride: 51,
  cowbell: 56,
  highConga: 63,
  lowConga: 64,
  maracas: 70,
  highBlock: 76,
  lowBlock: 77,
} as const;
