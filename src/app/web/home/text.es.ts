import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  name: "Rumpus",
  tagline: "Elige un juego del estante.",
  offline: "No tienes conexión.",
  "no-server": "El servidor no responde.",
  shelf: "Juegos",
  promise: "Sin cuentas, sin anuncios, sin rastreo.",
  obstacle: {
    needsServer: "Necesita el servidor",
    notKept: "Aún sin descargar",
  },
  carryOn: {
    title: "Sigue jugando",
    players: "{{players, list}}",
    solo: "Tu partida en curso",
    dismiss: "Quitar de esta lista",
  },
} satisfies Translation<typeof en>;
