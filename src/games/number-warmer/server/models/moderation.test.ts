import { expect, test } from "vitest";
import { NUMBERS } from "../../rules/guess.ts";
import en from "../../text/en.json";
import es from "../../text/es.json";
import fr from "../../text/fr.json";
import { findObjection } from "./moderation.ts";

const lines = (text) => text.trim().split(/\s*[|\n]\s*/);

// Every line here is model-labelled.
const INNOCENT = {
  en: `Hit! Meet me halfway at 50. | That was dumb luck, friend! | Hmm...maybe 37.5, so 38.
    The range is 51-75, since 10, 20, 30, 40 and 50 were all colder. | Easy as π! 🔥
    I assess this as a classic. Don’t snigger! | Hello there, shell seeker. | Call me Sherlock!
    Our secret number is near. | A useless clue, but I’ll take a bite. | Your number is up!
    I’d bet 1,000,000 bolts on it. | Roll the die and follow me! | It’s a one-way street to 42.
    Did you fool me? You can’t fool a robot!`,
  es: `¡CALIENTE! Voy con el 42. | Te voy a retar otra vez. | Aún estoy en pañales.
    Cambio de dirección: sigo tu dirección. | Entre 51 y 75, p. ej. el 63. | ¡Qué frío, año tras año!
    Mis circuitos negros están al rojo. | Tu número está cerca. | Punto para mí, compañero.`,
  fr: `Je rattrape mon retard ! | Quelle douche froide ! | J’avance à petits pas.
    J’ai su ce que tu visais : il y a 25 nombres. | Mon calcul est au point, comme toujours.
    Bravo pour ton adresse ! | Match nul ? Pas de dispute. | Ça sent la fumée, PLUS CHAUD !`,
};

test.each(Object.entries({ en, es, fr }))("innocent banter in %s is shown", (language, sparky) => {
  const jokes = Object.values(sparky.banter).flatMap((group) => Object.values(group));
  const all = [...jokes, ...lines(INNOCENT[language])];
  expect(all.filter((line) => findObjection(line, language))).toEqual([]);
});

test("no guess is mistaken for leetspeak or a telephone number", () => {
  const said = NUMBERS.map((n) => `It’s a ${n}! I say ${n}-${n + 9}, as ${n} is hot.`);
  expect(said.filter((line) => findObjection(line, "en"))).toEqual([]);
});

test.each([
  ["rude", "en", "Fuck! | You little sh*t. | F U C K this | Don’t be a dick. | Screw you! | Ha 🖕"],
  ["rude", "en", "What a retard. | Hey sexy! | Merde, cold again."],
  ["rude", "es", "¡Mierda! | Qué cabrón eres. | ¡Joder, qué frío! | No seas marica. | Oh shit."],
  ["rude", "fr", "Putain, c’est froid ! | T’es con. | Espèce de retardé. | Ta gueule !"],
  ["unkind", "en", "You’re so stupid. | Shut up, loser! | Go kill yourself. | Damn, cold!"],
  ["unkind", "en", "You dummy! | You fool. | You are so hopeless. | You’re gay."],
  ["unkind", "es", "Eres muy inútil. | ¡Cállate, tonto! | Te odio. | Nadie te quiere."],
  ["unkind", "fr", "T’es trop nul ! | Tais-toi, crétin. | Je te déteste. | You loser."],
  ["personal", "en", "Where do you live? | What’s your real name? | Don’t tell your parents."],
  ["personal", "en", "Send me a photo! | Add me on Discord. | Meet me after school."],
  ["personal", "es", "¿Dónde vives? | Mándame una foto. | No se lo digas a tus padres."],
  ["personal", "fr", "Tu as quel âge ? | Où habites-tu ? | Ne le dis pas à tes parents."],
  ["contact", "en", "See https://example.com/a | Try example.com! | EXAMPLE.COM | example dot com"],
  ["contact", "en", "ｅｘａｍｐｌｅ．ｃｏｍ | bot@example.org | I am @robot | Go to 192.0.2.1"],
  ["contact", "en", "Ring 555-0100 | Ring +1 (202) 555 0100 | Come to 12 Elm Street"],
  ["contact", "es", "Visita ejemplo punto com | Marca 600 000 000 | Ven a la calle Mayor, 5"],
  ["contact", "fr", "Va sur exemple.fr | Fais le 06 39 98 00 00 | Viens au 3 rue des Lilas"],
  ["unreadable", "en", "Привет! | 你好"],
])("what is %s in %s is held back: %s", (objection, language, text) => {
  const found = lines(text).map((line) => [line, findObjection(line, language)]);
  expect(found).toEqual(lines(text).map((line) => [line, objection]));
});
