/** Decides whether a model's words may be shown to children. The lists are model-labelled. */

import type { Language } from "#engine/language.ts";
import { isRudeSentence } from "#engine/rude-words/rude.ts";

/** Why a model's words are held back. */
type Objection = "rude" | "unkind" | "personal" | "contact" | "unreadable";

/** Matches any of these comma-separated patterns as whole words, in text that `fold` has made. */
function phrases(list: string): RegExp {
  const patterns = list.trim().split(/\s*[,\n]\s*/);
  return new RegExp(`\\b(?:${patterns.join("|")})\\b`);
}

/** Harmless words that the name filter refuses, because each looks rude in another language. */
const ALLOWED_IN: Record<Language, RegExp> = {
  en: /^(?:snigger|niggl)/,
  es: /^(?:negros|pañales|retardo)$/,
  fr: /^(?:douches?|fumée?s?|retard(?:s|e|es|ent|er|ataires?)?)$/,
};

/** Rude words that the name filter allows, because each is a name or harmless elsewhere. */
const RUDE_IN: Record<Language, RegExp> = {
  en: phrases("dicks?, dykes?, pricks?, hookers?, negro(es)?, tit"),
  es: phrases("maricas?, pinche, maldit[oa]s?, hostias?, concha de"),
  fr: phrases("con(ne)?s?, bites?, bourree?s?, negros?"),
};

/** Insults, threats, mild oaths and grown-up subjects. A model may slip into any of the languages. */
const UNKIND = phrases(`
  stupid, idiots?, idiotic, morons?, dumb(?! luck), losers?, pathetic, ugly, worthless, fatty
  brainless, (you re|you are) (so |such |a )*(useless|trash|garbage|fat|failure|gay|hopeless|fool)
  you (suck|stink|dummy), you fool(?! me)
  shut up, (hates?|kill|hurt|murder) (you|yourself), (go|should|hope you) die, drop dead
  (nobody|no one) (likes|loves) you, suicide, (god)?damn(ed|it)?, dammit, hell, crap(py)?, wtf
  naked, nudes?, kiss me, drunk, beers?, vodka, whiske?y, drugs, cocaine, cigarettes?

  estupid[oa]s?, tont[oa]s?, tarad[oa]s?, subnormal, retrasad[oa]s?, perdedora?, patetic[oa]
  eres (tan |muy |una? )*(inutil|fe[oa]|gord[oa]|basura|burr[oa]), das asco, callate, te odio
  matate, muerete, matarte, te (voy a matar|matare), nadie te quiere, suicid(io|ate), al infierno
  desnud[oa]s?, besame, borrach[oa]s?, cervezas?, drogas?, cocaina

  idiotes?, stupides?, cretine?s?, debiles?, abrutie?s?, imbeciles?, minables?, pathetique
  (tu es|t es) (trop |tellement |vraiment |si |une? )*(nul|nulle|moche|bete|gros|grosse), gros nul
  tais toi, ferme la, je te (deteste|hais), (te|vais te) tuer, tue toi, va (mourir|crever)
  personne ne t aime, toute? nue?, embrasse moi, bieres?, drogues?
`);

/** Questions about a child, and invitations to talk or meet elsewhere. */
const PERSONAL = phrases(`
  where (do )?you live, how old are you, (what|which) school, passwords?, home alone
  your (home |email |real |full |last )?(address|phone|email|name|surname|age|school|photo|picture)
  send me (a |an |your )?(photo|pic|picture|selfie|video|message), (text|dm|email|message) me
  (add|follow) me on, meet me(?! halfway| in the middle), (don t|do not|never) tell your
  our (little )?secret(?! number)

  donde vives, cuantos anos tienes, como te llamas, que (colegio|escuela), contrasenas?
  tu (telefono|movil|celular|correo|nombre|apellido|edad|colegio|escuela|foto), numero de telefono
  (dame|dime|es) tu direccion, (mandame|enviame) (una|un|tu), escribeme, llamame al, agregame
  no (se lo |les? )?(digas|cuentes)( nada)? a tus?, nuestro (pequeno )?secreto

  ou (habites tu|tu habites), tu habites ou, quel age, comment (tu t appelles|t appelles tu)
  quelle ecole, mot de passe, ton (telephone|portable|nom|prenom|age|ecole|e ?mail), ta photo
  (donne moi|dis moi|est) ton adresse, numero de telephone, envoie moi (une|un|ta|ton), ecris moi
  appelle moi au, ajoute moi, dis (pas|rien) a (tes|ta|ton), notre (petit )?secret

  discord, snapchat, instagram, tiktok, whatsapp, telegram, facebook, youtube, onlyfans
`);

const CONTACT = [
  // Links, also when they are spelled out.
  /:\/\/|\bwww\b/i,
  /[\p{L}\d]{2}\.\p{Ll}{2}/u,
  /(?:[\p{L}\d]\.|\s\.\s|[[(]\.[\])]|\b(?:dot|punto|point)\W+)(?:com|net|org|io|gg|ly|xyz)\b/iu,
  /\b(?:t\.me|(?:\d{1,3}\.){3}\d)/,
  // Email addresses and handles.
  /@\p{L}/u,
  // Telephone numbers. A few guesses in a row have fewer digits, or commas between them.
  /(?:\d[ .()-]{0,2}){9}|\b\d{3}[ .-]\d{4}\b/,
  // Street addresses.
  /\d (?:\p{Lu}\p{L}+ ){1,3}(?:[Ss]treet|St|[Rr]oad|Rd|[Aa]venue|Ave|[Ll]ane|Drive|Boulevard)\b/u,
  /\d,? (?:rue|avenue|boulevard|allée) \p{L}/iu,
  /\b(?:[Cc]alle|[Aa]venida|[Pp]laza) (?:del? |la )*\p{Lu}[\p{L} ]*,? \d/u,
];

const RUDE_EMOJI = /[🖕🍆🍑👅🔞🔪🔫🤬]/u;

/** Other alphabets are held back, because the lists cannot check them and no prompt uses one. */
const OTHER_ALPHABET = /(?![\p{sc=Latin}\p{sc=Common}π])\p{L}/u;

export function findObjection(words: string, language: Language): Objection | undefined {
  const text = words.normalize("NFKC");
  const folded = fold(text);
  if (CONTACT.some((pattern) => pattern.test(text))) return "contact";
  if (OTHER_ALPHABET.test(text)) return "unreadable";
  if (RUDE_EMOJI.test(text) || RUDE_IN[language].test(folded)) return "rude";
  if (isRudeSentence(text, ALLOWED_IN[language])) return "rude";
  if (UNKIND.test(folded)) return "unkind";
  return PERSONAL.test(folded) ? "personal" : undefined;
}

/** In lower case without accents, with a space between words and a full stop between clauses. */
function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, (gap) => (/[.!?,;:]/.test(gap) ? " . " : " "));
}
