import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  link: "Lien",
  qr: "Code QR du lien",
  copy: "Copier le lien",
  share: "Partager",
  copied: "Copié !",
  notCopied: "Ce navigateur a refusé de le copier. Sélectionne le lien et copie-le toi-même.",
  textNotCopied: "Ce navigateur a refusé de le copier. Sélectionne le texte et copie-le toi-même.",
  onlyHere:
    "Ce lien ne s’ouvre que sur cet ordinateur. Pour inviter d’autres personnes, lance Rumpus avec --host et utilise l’adresse affichée.",
} satisfies Translation<typeof en>;
