import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  hint: "Pista",
  thinking: "Pensando…",
  failed: "No llegó la pista. Toca Pista otra vez.",
  reason: {
    ready: "Pasa a la siguiente ronda cuando quieras.",
    "draw-only-choice": "Roba del mazo: no puedes tomar el descarte.",
    "draw-no-use": "Roba del mazo: el {{card}} no te sirve.",
    "draw-better-odds": "Roba del mazo: promete más que el {{card}}.",
    "take-wild": "Toma el comodín: vale por cualquier carta.",
    "take-completes": "Toma el {{card}}, que completa tu fase.",
    "take-closer_one": "Toma el {{card}} y solo te faltará una.",
    "take-closer_other": "Toma el {{card}} y solo te faltarán {{count}}.",
    "take-to-hit": "Toma el {{card}}: podrás añadirlo a un grupo.",
    "take-for-later": "Toma el {{card}}: te vendrá bien más adelante.",
    "lay-to-win": "¡Baja estas y ganas la partida!",
    "lay-down": "Baja estas para asegurar tu fase.",
    "hit-to-go-out": "Añade el {{card}} y podrás cerrar en este turno.",
    "hit-opens": "Añade el {{card}} para que entre el {{next}}.",
    "hit-sheds": "Añade el {{card}} y tendrás una carta menos.",
    "throw-to-go-out": "¡Descarta el {{card}} y cierras!",
    "skip-threat": "Salta a {{name}}, que ya bajó y podría cerrar.",
    "skip-rival": "Salta a {{name}}, que aún necesita turnos para bajar.",
    "throw-safe": "Descarta el {{card}}: {{name}} no quiso ese número.",
    "throw-spare": "Descarta el {{card}}: a tu fase le sobra.",
    "throw-no-hit": "Descarta el {{card}}: no encaja en ningún grupo.",
    "throw-and-wait": "Descarta el {{card}} y baja después: te conviene robar más.",
    "throw-least-missed": "Descarta el {{card}}: es lo que menos falta te hará.",
  },
  wildAs: {
    "hit-to-go-out": "Añade el comodín como {{number}} y podrás cerrar en este turno.",
    "hit-opens": "Añade el comodín como {{number}} para que entre el {{next}}.",
    "hit-sheds": "Añade el comodín como {{number}} y tendrás una carta menos.",
  },
} satisfies Translation<typeof en>;
