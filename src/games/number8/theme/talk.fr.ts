import type { Script } from "./talk.en.ts";

export const TALK: Script = {
  homer: {
    greeting: ["On m’avait promis un goûter.", "Ça se tient dans quel sens, une carte ?"],
    leading: ["Je gagne ? Que personne ne bouge !", "Alors c’est ça, être malin. Ça gratte."],
    trailing: ["Je ne perds pas. Je mijote.", "Le dernier est plus près du frigo."],
    "takes-discard": [
      "Elle a à peine touché la table !",
      "Mmm… des restes de carte.",
      "Tu comptais la finir ?",
    ],
    "lays-down": [
      "Youpi ! J’ai fait un truc !",
      "Me poser, c’est ma spécialité.",
      "Et avec de la confiture aux doigts.",
    ],
    skips: [
      "Fais la sieste, {{name}}. Quelle chance.",
      "Pardon, {{name}}. C’est ma main.",
      "Pause-café, {{name}} !",
    ],
    "was-skipped": [
      "Zut ! J’avais la moitié d’un plan !",
      "{{name}}, pas de donut pour toi.",
      "J’avais un tour ? Qui l’a mangé ?",
    ],
    worried: [
      "Cerveau, ce serait le bon moment.",
      "Regarde, {{name}} ! Un sandwich !",
      "J’ai trop faim pour paniquer.",
    ],
    stuck: ["J’ai dû manger celle qui me manque.", "Et si on tapait sur la pioche ?"],
    "goes-out": [
      "Assiette vide, comme toujours !",
      "Plus rien. Il y a du rab ?",
      "Fini ! Réveillez-moi au dessert.",
    ],
    habit: [
      "La défausse, c’est buffet à volonté.",
      "C’est gratuit ! Je prends !",
      "Pas besoin. Mais envie.",
    ],
  },
  marge: {
    greeting: ["Les verres sur les sous-verres, merci.", "Faisons une gentille partie bien calme."],
    leading: [
      "Oh, c’est poli d’être si loin devant ?",
      "Je me vanterais, mais je suis bien élevée.",
    ],
    trailing: ["L’important, c’est d’être ensemble.", "Tout va bien. Je souris. Tu vois ?"],
    "takes-discard": [
      "Mais elle peut encore servir !",
      "C’est toujours moi qui ramasse.",
      "Un coup d’éponge, et elle est neuve.",
    ],
    "lays-down": [
      "Lavée, repassée, pliée.",
      "Voilà. C’est plus net, non ?",
      "Exactement comme dans la recette.",
    ],
    skips: [
      "Au coin, {{name}}.",
      "C’est pour ton bien, {{name}}.",
      "{{name}}, va te laver les mains.",
    ],
    "was-skipped": [
      "On en reparlera à la maison, {{name}}.",
      "Hmmmm.",
      "Bon, j’ai pu faire les poussières.",
    ],
    worried: [
      "Doucement, {{name}}. Mâche tes cartes.",
      "Oh là là. Oh là là là là.",
      "Je n’aime pas ça du tout.",
    ],
    stuck: ["Si je me lève et que je la trouve…", "On a regardé derrière le canapé ?"],
    "goes-out": ["Et chaque chose à sa place.", "Propre comme un sou neuf !", "Ding ! C’est cuit."],
    habit: [
      "Là. Maintenant, c’est assorti.",
      "On ne mélange pas les couleurs.",
      "Elle va si bien avec le tas.",
    ],
  },
  bart: {
    greeting: ["Je n’ai marqué que quelques cartes.", "Ça compte comme devoir de maths, hein ?"],
    leading: ["Premier de la classe. La honte.", "Mettez ça sur mon bulletin."],
    trailing: ["Du calme. Je rends tout en retard.", "Le chien a mangé mes phases."],
    "takes-discard": ["Qui la trouve la garde, mec.", "Vous n’avez rien vu.", "Oh, des munitions."],
    "lays-down": [
      "Et sans réviser.",
      "Je ne dois pas frimer. Je ne dois pas…",
      "Réception parfaite !",
    ],
    skips: [
      "Deux heures de colle, {{name}} !",
      "Hé, {{name}}, ton tour est délacé.",
      "Colis surprise pour {{name}} !",
    ],
    "was-skipped": [
      "¡Ay, caramba!",
      "Tu es sur ma liste, {{name}}.",
      "Hé, c’est moi qui sèche, ici.",
    ],
    worried: [
      "Vite, un exercice d’incendie !",
      "Pas cool, {{name}}.",
      "Trop tard pour avoir de la fièvre ?",
    ],
    stuck: ["C’est plus long qu’un lundi.", "Je peux copier sur quelqu’un ?"],
    "goes-out": [
      "C’est les vacances !",
      "Plus de cartes, plus de Bart.",
      "Pas d’autographes, merci.",
    ],
    habit: [
      "On est quittes. Presque.",
      "J’oublie mes devoirs. Pas ça.",
      "Remboursé, avec les intérêts.",
    ],
  },
  lisa: {
    greeting: ["J’ai lu la règle. Deux fois. Par plaisir.", "Que le mieux préparé gagne."],
    leading: ["Les données confirment mon hypothèse.", "Ça compte dans la moyenne ?"],
    trailing: ["L’échantillon est encore très petit.", "Je sens venir un blues."],
    "takes-discard": [
      "Réduire, réutiliser, recycler.",
      "Exactement mes calculs.",
      "Toute carte mérite un foyer.",
    ],
    "lays-down": ["C.Q.F.D.", "Je peux détailler le raisonnement.", "Ça mérite un solo de saxo."],
    skips: [
      "Rien de personnel, {{name}}. Des maths.",
      "Quatre mesures de silence, {{name}}.",
      "Profites-en pour lire, {{name}}.",
    ],
    "was-skipped": [
      "Je lance une pétition, {{name}}.",
      "Ma toute première absence.",
      "En jazz, les silences comptent aussi.",
    ],
    worried: [
      "Je n’aime pas ces probabilités.",
      "{{name}} dépasse mes prévisions.",
      "C’est donc ça, avoir 15 sur 20 ?",
    ],
    stuck: ["C’est statistiquement impoli.", "Le hasard me doit des excuses."],
    "goes-out": [
      "Posez vos stylos.",
      "Déjà fini. Il y a un autre exercice ?",
      "Ainsi s’achève mon exposé.",
    ],
    habit: [
      "Par ordre décroissant, bien sûr.",
      "Les grands nombres coûtent cher.",
      "Je réduis mon empreinte carton.",
    ],
  },
  maggie: {
    greeting: ["(jauge ses adversaires)", "(fait craquer ses petits doigts)"],
    leading: ["(écrit FACILE avec ses cubes)", "(tète d’un air supérieur)"],
    trailing: ["(a le menton qui tremble)", "(complote en silence)"],
    "takes-discard": ["(attrape)", "(vérifie le goût)", "(à moi, disent ses yeux)"],
    "lays-down": ["(applaudit)", "(salue, et bascule)", "(brandit son hochet)"],
    skips: [
      "(fait au revoir à {{name}})",
      "(borde {{name}} pour la sieste)",
      "(montre lentement {{name}} du doigt)",
    ],
    "was-skipped": [
      "(fixe {{name}} sans ciller)",
      "(lâche sa cuillère exprès)",
      "(s’en souviendra)",
    ],
    worried: [
      "(tète plus vite)",
      "(se cache sous son doudou)",
      "(surveille {{name}} du coin de l’œil)",
    ],
    stuck: ["(bâille énormément)", "(essaie les cartes à l’envers)"],
    "goes-out": ["(a pu !)", "(lâche son hochet comme une star)", "(fait son rot de la victoire)"],
    habit: [
      "(jette une petite par-dessus bord)",
      "(est trop grande pour ce numéro)",
      "(veut les cartes des grands)",
    ],
  },
  grampa: {
    greeting: ["De mon temps, on jouait sur ardoise.", "C’est ici, la salle d’attente ?"],
    leading: ["Pas vu ça depuis la course de mules !", "Je n’ai pas perdu la main ! Où est-elle ?"],
    trailing: ["J’arrive ! Arrêtez de klaxonner !", "Je me ménage pour l’hiver prochain."],
    "takes-discard": [
      "J’ai perdu cette carte en 1952.",
      "On ne répare plus rien, de nos jours.",
      "Ça ira au grenier.",
    ],
    "lays-down": [
      "Bingo !",
      "Ça me rappelle une longue histoire…",
      "On faisait comme ça, avant les chiffres.",
    ],
    skips: [
      "Sors de ma pelouse, {{name}} !",
      "Écoute, {{name}}. C’était en 1930…",
      "Priorité aux anciens, {{name}} !",
    ],
    "was-skipped": [
      "Je reposais juste mes yeux !",
      "{{name}}, espèce de garnement !",
      "À mon âge, chaque tour compte !",
    ],
    worried: [
      "Y a pas le feu, {{name}} !",
      "Mon genou annonce de l’orage.",
      "Tout va trop vite, maintenant.",
    ],
    stuck: ["J’étais jeune au début de la manche.", "Zzz… Je réfléchis ! Zzz…"],
    "goes-out": [
      "Qui a pris mes cartes ? Ah, j’ai gagné.",
      "Fini, et au lit à seize heures !",
      "Pas mal, pour une antiquité.",
    ],
    habit: [
      "Encore une nouveauté !",
      "Les cartes, c’était mieux avant.",
      "Méfie-toi d’une carte inconnue.",
    ],
  },
  burns: {
    greeting: ["Ah, un loisir du petit peuple.", "Qu’on me soulève ces cartes."],
    leading: ["Excellent.", "Que vous êtes petits, vus d’ici."],
    trailing: ["Combien coûte ce jeu ? Achetez-le.", "Quelqu’un sera renvoyé pour cela."],
    "takes-discard": [
      "Un rachat hostile.",
      "Je la prends, avec le terrain.",
      "Une de plus pour le coffre.",
    ],
    "lays-down": [
      "Admirez mon patrimoine.",
      "Vous pouvez applaudir.",
      "Ouf. Que ce carton est lourd.",
    ],
    skips: [
      "Congé sans solde, {{name}}.",
      "Un pas vers la trappe, {{name}}.",
      "Votre tour est délocalisé, {{name}}.",
    ],
    "was-skipped": [
      "{{name}} ? Cela travaille chez moi ?",
      "Mes chiens en seront informés.",
      "Quelle insolence ! Mes sels.",
    ],
    worried: [
      "Votre prix sera le mien, {{name}}.",
      "Préparez le zeppelin de secours.",
      "De la sueur ? Que c’est vulgaire.",
    ],
    stuck: ["J’ai commandé cette carte ce matin.", "Cette pioche sait-elle qui je suis ?"],
    "goes-out": [
      "Actifs liquidés.",
      "Ravi de vous avoir ruinés.",
      "Je fêterai cela d’un demi-petit pois.",
    ],
    habit: [
      "On ne s’enrichit pas en dépensant.",
      "L’épargne, chers pauvres. L’épargne.",
      "Partager ? J’ignore ce mot.",
    ],
  },
  barney: {
    greeting: ["Do, ré, mi… (rot) Prêt !", "Oh, tous mes meilleurs copains !"],
    leading: ["Je suis en tête du hit-parade !", "Mon grand retour ? J’étais parti ?"],
    trailing: ["Moi, je suis plutôt face B.", "Il faut bien quelqu’un aux chœurs."],
    "takes-discard": [
      "Viens là, ma petite.",
      "Mets-la sur mon ardoise.",
      "Il nous manquait un baryton.",
    ],
    "lays-down": [
      "Ça, c’est de l’harmonie !",
      "Tous en chœur, les gars !",
      "C’est beau à en roter.",
    ],
    skips: [
      "Tu sautes ce couplet, {{name}}.",
      "Sans rancune, {{name}} ?",
      "Entracte pour {{name}} !",
    ],
    "was-skipped": [
      "Oh, c’était mon solo.",
      "Je te pardonne, {{name}}. (snif)",
      "J’ai encore raté mon entrée ?",
    ],
    worried: [
      "On ferme déjà ?",
      "Encore un refrain, {{name}}, pitié !",
      "Le trac me donne le hoquet.",
    ],
    stuck: ["J’ai l’air, mais pas les cartes.", "Quelqu’un me fredonne un indice ?"],
    "goes-out": [
      "Merci, et bonne nuit !",
      "Le grand final ! (rot)",
      "Les roses, c’est dans ma loge.",
    ],
    habit: ["Numéro huit… numéro huit…", "On dirait un bonhomme de neige !", "Ça, c’est de l’art."],
  },
  moe: {
    greeting: ["Pas les coudes sur la table. Ça colle.", "J’ai fermé tôt. Personne n’a remarqué."],
    leading: ["Ma figure fait un truc. Un sourire ?", "Tout va bien. Où est le piège ?"],
    trailing: ["Ouais, comme d’habitude.", "Même mon torchon s’en sort mieux."],
    "takes-discard": [
      "Personne ne veut de toi ? On est deux.",
      "J’ai servi pire.",
      "Un peu de salive, et ça brille.",
    ],
    "lays-down": [
      "Et une phase qui marche, une !",
      "J’ai jamais rien eu d’aussi beau.",
      "On touche avec les yeux.",
    ],
    skips: [
      "Téléphone pour {{name}}. Dehors.",
      "C’est fermé, {{name}}.",
      "La maison ne fait pas crédit, {{name}}.",
    ],
    "was-skipped": [
      "On m’ignore. Comme à la maison.",
      "Ton addition a doublé, {{name}}.",
      "C’était toi au téléphone, {{name}} ?",
    ],
    worried: [
      "Hé, {{name}}, tu pars déjà ?",
      "C’est pire qu’un contrôle d’hygiène.",
      "Et voilà ma tuile du jour.",
    ],
    stuck: ["Même les cartes me posent un lapin.", "On demande Jean Pioche ! Personne ?"],
    "goes-out": [
      "On ferme ! Tout le monde dehors !",
      "J’ai gagné ? Je m’excuse auprès de qui ?",
      "Tournée de cacahuètes ! Une chacun.",
    ],
    habit: ["Je crois que c’est à toi.", "Je ne rembourse pas, je rends.", "Remporte tes ordures."],
  },
  krusty: {
    greeting: ["Salut, salut ! C’est payé, au moins ?", "Une seule prise, j’ai un déjeuner."],
    leading: ["Regardez-moi cette audience !", "Je veux ma tête sur la boîte !"],
    trailing: ["Je fais un bide !", "Qui a écrit cette main ? Viré."],
    "takes-discard": [
      "Je ne vole que les meilleurs gags.",
      "Les rediffusions, ça paie aussi.",
      "Mon nom dessus, et c’est vendu !",
    ],
    "lays-down": [
      "Ta-da ! Où est le chauffeur de salle ?",
      "C’est ça, le spectacle !",
      "Existe aussi en cartable !",
    ],
    skips: [
      "{{name}} revient après la pub.",
      "Tarte à la crème pour {{name}} !",
      "On te coupe au montage, {{name}}.",
    ],
    "was-skipped": [
      "Déprogrammé ? Appelez mon agent !",
      "Te voilà critique, {{name}} ?",
      "Trois heures de maquillage pour ça !",
    ],
    worried: ["Envoyez la pub ! Vite !", "{{name}} me vole la vedette.", "Je transpire du nez."],
    stuck: ["Ce sketch traîne en longueur.", "Envoyez le singe. Je n’ai rien."],
    "goes-out": ["Générique !", "Vous avez été un public !", "Je file. Avancez la mini-voiture."],
    habit: [
      "Que cache la carte numéro un ?",
      "Répéter, c’est pour les amateurs.",
      "Papa veut des chaussures géantes !",
    ],
  },
  flanders: {
    greeting: ["Bien le bonjounet, les cartounettes !", "J’espère que tout le monde gagnera !"],
    leading: ["Mazette, j’espère que je ne frime pas.", "Il y a de la place ici, les voisins !"],
    trailing: ["Après toi ! Non, non, après toi !", "Quelle jolie vue, de derrière."],
    "takes-discard": [
      "Je la rapporte tout de suite, voisin.",
      "Je ramasse juste ce papounet.",
      "J’enverrai un mot de remerciement.",
    ],
    "lays-down": [
      "Posi-posa-posées !",
      "Net comme un pull du dimanche.",
      "Et tout ça de la main gauche !",
    ],
    skips: [
      "Pardon, {{name}}. Je te ferai une tarte.",
      "Repose tes petons, {{name}} !",
      "Un tout petit passounet, {{name}}.",
    ],
    "was-skipped": [
      "Merci pour la pause, {{name}} !",
      "Saperlipopette ! Oh, pardon.",
      "J’en ai profité pour tondre chez toi.",
    ],
    worried: [
      "Bravo, {{name}} ! (gloups)",
      "J’en ai la moustache qui frisotte.",
      "Nous voilà dans un joli pétrinou.",
    ],
    stuck: ["Patienter, c’est déjà une petite fête.", "Quand tu veux, piochounette."],
    "goes-out": [
      "Fini-fini-finou !",
      "Chocolat pour tous ! Tiède !",
      "Oups, j’ai gagné. Mille excuses.",
    ],
    habit: [
      "Ça peut te servir, voisin.",
      "Garde-la autant que tu veux !",
      "Une bricole de la maison d’à côté.",
    ],
  },
  wiggum: {
    greeting: ["Les mains bien en vue.", "Si on demande, je suis en planque."],
    leading: ["Pour une fois, j’ai une longueur d’avance !", "Je me décerne une médaille."],
    trailing: ["C’est une poursuite très lente.", "Ils sont partis par là. J’attends ici."],
    "takes-discard": [
      "Je l’embarque pour l’interroger.",
      "Ça, c’est une pièce à conviction.",
      "Dépôt sauvage, hein ? Confisquée.",
    ],
    "lays-down": [
      "Tout le monde contre le mur.",
      "J’ai coffré toute la bande !",
      "J’ai résolu l’affaire ! Laquelle ?",
    ],
    skips: [
      "Range-toi sur le côté, {{name}}.",
      "{{name}}, tu as le droit d’attendre.",
      "Halte, {{name}} ! Oh, ça marche.",
    ],
    "was-skipped": [
      "Outrage à agent, {{name}}.",
      "Appelez la police ! Ah.",
      "Je viens déclarer un vol de tour.",
    ],
    worried: [
      "Le suspect prend la fuite !",
      "Tu sais à combien tu roules, {{name}} ?",
      "Envoyez des renforts. Au sucre.",
    ],
    stuck: ["La piste est froide. Mon café aussi.", "Recherche carte. Plate. Rectangulaire."],
    "goes-out": [
      "Affaire classée !",
      "Circulez, il n’y a rien à voir.",
      "Fin de service. L’heure du donut.",
    ],
    habit: [
      "Ça fait partie du piège.",
      "La loi a le bras long, les amis.",
      "La police, c’est surtout rester assis.",
    ],
  },
};
