import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  continue: "Continuer",
  round: "Manche {{number}}",
  single: "En solo",
  multiplayer: "Multijoueur local",
  online: "Jouer en ligne",
  seated: "Place gardée",
  tutorial: "Tutoriel",
  record: "Album",
  offer: {
    title: "Tu débutes ?",
    body: "Apprends en trois minutes.",
    accept: "Allons-y",
    decline: "Non merci",
  },
  options: { title: "Options" },
  about: {
    title: "À propos",
    fanGame: "Un jeu de fans, non officiel",
    names:
      "Number 8 est un hommage aux Simpson, aux règles inspirées de Phase 10. Ces noms, ainsi que les noms et les répliques des personnages, appartiennent à leurs propriétaires, qui n’ont ni créé ni approuvé ce jeu.",
    free: "Ni publicité ni pistage",
    privacy:
      "Rien à acheter, aucun compte à créer. Tes options, ton album et les parties jouées sur cet appareil restent dans ce navigateur. Une table en ligne, avec les noms de ses joueurs, est conservée sur le serveur.",
    credits: "Crédits",
    art: "Les dessins et la musique sont de nous.",
    sounds:
      "Les instruments sont joués par FluidSynth avec la SoundFont MuseScore General (licence MIT). Les voix sont synthétisées avec CMU Flite.",
    fonts:
      "Les polices sont Fredoka et Grandstander, par les auteurs de leurs projets, sous SIL Open Font License 1.1.",
  },
} satisfies Translation<typeof en>;
