import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  link: "Enlace",
  qr: "Código QR del enlace",
  copy: "Copiar enlace",
  share: "Compartir",
  copied: "¡Copiado!",
  notCopied: "Este navegador no dejó copiarlo. Selecciona el enlace y cópialo tú.",
  textNotCopied: "Este navegador no dejó copiarlo. Selecciona el texto y cópialo tú.",
  onlyHere:
    "Este enlace solo se abre en este equipo. Para que entren otros, inicia Rumpus con --host y usa la dirección que muestra.",
} satisfies Translation<typeof en>;
