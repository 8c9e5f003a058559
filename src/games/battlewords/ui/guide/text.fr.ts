import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  radar: "Chaque anneau du radar et du plateau est une dernière lettre. Choisis-en un.",
  lines: "Le radar marque la ligne ou la colonne où finit chaque mot. Explores-en une.",
  trace: "Le reste du mot est à gauche de sa dernière lettre, ou au-dessus.",
  earn: "Il faut une autre lettre pour un autre essai. L’eau ne coûte rien\u00a0: cherche\u00a0!",
  guess: "Tu as le mot\u00a0? Écris-le\u00a0! Chaque lettre cachée vaut un point de plus.",
  sum: "{{text}}\u00a0: {{length}} lettres + {{hidden}} de bonus = {{points}} points",
  onward: "Ose tôt\u00a0: {{best}} points, c’est fantastique. Touche un mot trouvé pour le relire.",
  skip: "Fermer le guide",
  again: "Lance une nouvelle partie, et le guide t’accompagnera.",
} satisfies Translation<typeof en>;
