import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Sucesos de Springfield",
  about:
    "Cada ronda empieza con uno de estos, que cambia una regla durante esa ronda. En un desempate no hay ninguno.",
  banner: "Esta ronda, en Springfield",
  chip: "Suceso de esta ronda: {{name}}",
  dismiss: "¡Entendido!",
  twist: {
    "donut-day": { name: "Día de la rosquilla", rule: "Cada mano recibe al menos un comodín." },
    meltdown: { name: "Alerta nuclear", rule: "Cada mano recibe doce cartas en vez de diez." },
    "snow-day": { name: "Día de nieve", rule: "Los saltos no saltan a nadie." },
    "garage-sale": {
      name: "Venta de garaje",
      rule: "Dos por uno: un salto hace perder dos turnos.",
    },
    blackout: { name: "Apagón", rule: "Nadie puede robar del descarte." },
    monorail: {
      name: "Monorraíl",
      rule: "La combinación más grande de tu fase lleva una carta menos, salvo si es una pareja.",
    },
    "spite-fence": {
      name: "Cerca del rencor",
      rule: "Solo puedes añadir a tus propias combinaciones.",
    },
    lottery: {
      name: "Lotería",
      rule: "Quien se quede sin cartas avanza dos fases, aunque nunca más allá de la última.",
    },
  },
} satisfies Translation<typeof en>;
