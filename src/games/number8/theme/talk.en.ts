import type { Occasion } from "../bots/talk.ts";
import type { Character } from "./art.ts";

/**
 * `{{name}}` is the other player, where the occasion has one. A line must fit a phone's bubble.
 * Each language tells its own jokes, and as many of them.
 */
export type Script = Record<Character, Record<Occasion, readonly string[]>>;

export const TALK: Script = {
  homer: {
    greeting: ["I was told there would be snacks.", "Which end of the card goes up?"],
    leading: ["I’m winning? Nobody touch anything!", "So this is how smart feels. Itchy."],
    trailing: ["I’m not losing. I’m marinating.", "Last place is closer to the fridge."],
    "takes-discard": [
      "Five-second rule!",
      "Mmm… secondhand card.",
      "Were you going to finish that?",
    ],
    "lays-down": [
      "Woo-hoo! I did a thing!",
      "Lying down is my best event.",
      "And that’s with jam on my thumbs.",
    ],
    skips: [
      "Take a nap, {{name}}. I would.",
      "Sorry, {{name}}. My hand did it.",
      "Coffee break, {{name}}!",
    ],
    "was-skipped": [
      "D’oh! I had half a plan!",
      "{{name}}, no donut for you.",
      "I had a turn? Where did it go?",
    ],
    worried: [
      "Brain, now would be a good time.",
      "{{name}}, look! A sandwich!",
      "I’m too hungry to panic.",
    ],
    stuck: ["I may have eaten the one I need.", "Have we tried hitting the deck?"],
    "goes-out": [
      "Clean plate, as usual!",
      "All gone. Are there seconds?",
      "Done! Wake me for dessert.",
    ],
    habit: [
      "The pile is basically a buffet.",
      "It’s free! I’ll take it!",
      "Don’t need it. Want it.",
    ],
  },
  marge: {
    greeting: ["Coasters, everyone.", "Let’s all have a nice, quiet game."],
    leading: ["Oh my. Is it rude to be this far ahead?", "I’d gloat, but I was raised better."],
    trailing: ["I’m just glad we’re all at one table.", "It’s fine. I’m smiling. See?"],
    "takes-discard": [
      "This one is still perfectly good.",
      "Must I pick up after everyone?",
      "A quick wipe and it’s like new.",
    ],
    "lays-down": [
      "Washed, pressed and folded.",
      "There. Doesn’t that look tidy?",
      "Just like the recipe said.",
    ],
    skips: [
      "Time out, {{name}}.",
      "It’s for your own good, {{name}}.",
      "{{name}}, go and wash your hands.",
    ],
    "was-skipped": [
      "I’m not angry, {{name}}. Just disappointed.",
      "Hmmmm.",
      "Well, I got some dusting done.",
    ],
    worried: [
      "Slow down, {{name}}. Chew your cards.",
      "Oh dear. Oh dear, oh dear.",
      "I don’t care for this at all.",
    ],
    stuck: ["It’s always in the last place you look.", "Has anyone checked behind the couch?"],
    "goes-out": ["And everything is put away.", "Spotless!", "Ding! That’s my timer."],
    habit: [
      "There. Now it matches.",
      "Never mix your colours.",
      "That goes so well with the pile.",
    ],
  },
  bart: {
    greeting: ["I only marked some of the cards.", "This counts as maths homework, right?"],
    leading: ["Top of the class. Feels wrong.", "Put this on my report card."],
    trailing: ["Relax. I do my best work overdue.", "The dog ate my phases."],
    "takes-discard": ["Finders keepers, man.", "You saw nothing.", "Ooh, ammunition."],
    "lays-down": [
      "And I didn’t even study.",
      "I will not show off. I will not show off.",
      "Stuck the landing!",
    ],
    skips: [
      "Detention, {{name}}!",
      "Hey {{name}}, your turn’s untied.",
      "Special delivery for {{name}}!",
    ],
    "was-skipped": ["¡Ay, caramba!", "You’re on my list, {{name}}.", "Skipping is my thing, man."],
    worried: [
      "Quick, somebody pull the fire alarm.",
      "Not cool, {{name}}.",
      "Is it too late to be off sick?",
    ],
    stuck: ["This is longer than Monday.", "Can I copy somebody’s hand?"],
    "goes-out": ["School’s out!", "Outta cards, outta here.", "No autographs, please."],
    habit: [
      "Now we’re even. Nearly.",
      "I forget homework. I don’t forget this.",
      "Payback, with interest.",
    ],
  },
  lisa: {
    greeting: ["I read the rules. Twice. For fun.", "May the best-prepared player win."],
    leading: ["The data support my hypothesis.", "Is there extra credit for this?"],
    trailing: ["The sample is still very small.", "I feel a blues number coming on."],
    "takes-discard": [
      "Reduce, reuse, recycle.",
      "Just as I calculated.",
      "Every card deserves a good home.",
    ],
    "lays-down": [
      "Q.E.D.",
      "I can show my working, if you like.",
      "That deserves a saxophone solo.",
    ],
    skips: [
      "Nothing personal, {{name}}. It’s maths.",
      "Four bars’ rest, {{name}}.",
      "Think of it as reading time, {{name}}.",
    ],
    "was-skipped": [
      "I shall be writing a letter, {{name}}.",
      "There goes my perfect attendance.",
      "Jazz is also the turns you don’t play.",
    ],
    worried: [
      "I don’t like these odds.",
      "{{name}} is ahead of my forecast.",
      "Is this what a B feels like?",
    ],
    stuck: ["This is statistically rude.", "Probability owes me an apology."],
    "goes-out": [
      "Pencils down, everyone.",
      "Finished early. Is there more?",
      "And that concludes my presentation.",
    ],
    habit: [
      "Descending order, naturally.",
      "Big numbers are a liability.",
      "I’m shrinking my card footprint.",
    ],
  },
  maggie: {
    greeting: ["(sizes everyone up)", "(cracks tiny knuckles)"],
    leading: ["(stacks blocks to spell EASY)", "(sucks pacifier smugly)"],
    trailing: ["(lower lip wobbles)", "(quietly plots)"],
    "takes-discard": ["(grabs)", "(checks how it tastes)", "(mine, say the eyes)"],
    "lays-down": ["(claps)", "(takes a bow, topples over)", "(shakes rattle in triumph)"],
    skips: [
      "(waves bye-bye to {{name}})",
      "(tucks {{name}} in for a nap)",
      "(points slowly at {{name}})",
    ],
    "was-skipped": [
      "(stares at {{name}}, unblinking)",
      "(drops spoon on purpose)",
      "(will remember this)",
    ],
    worried: ["(sucks pacifier faster)", "(hides under blanket)", "(narrows eyes at {{name}})"],
    stuck: ["(yawns enormously)", "(tries the cards upside down)"],
    "goes-out": ["(all gone!)", "(drops rattle like a microphone)", "(burps, victorious)"],
    habit: [
      "(flings a little one overboard)",
      "(has outgrown that number)",
      "(wants the big-kid cards)",
    ],
  },
  grampa: {
    greeting: ["In my day, cards were made of slate.", "Is this the bus to the clinic?"],
    leading: ["Best lead I’ve had since the mule race!", "Still got it! What is it?"],
    trailing: ["I’ll get there. Stop honking!", "I’m pacing myself for next winter."],
    "takes-discard": [
      "I lost this very card in 1952.",
      "Nobody mends things any more.",
      "That’ll go in the shed.",
    ],
    "lays-down": [
      "Bingo!",
      "Which reminds me of a long story…",
      "That’s how we did it before numbers.",
    ],
    skips: [
      "Get off my lawn, {{name}}!",
      "Sit, {{name}}. It began in Ohio…",
      "Elders first, {{name}}!",
    ],
    "was-skipped": [
      "I was only resting my eyes!",
      "{{name}}, you whippersnapper!",
      "At my age I need every turn!",
    ],
    worried: [
      "What’s the rush, {{name}}?",
      "My knee says trouble’s coming.",
      "Everything goes too fast these days.",
    ],
    stuck: ["I was young when this round began.", "Zzz… I’m thinking! Zzz…"],
    "goes-out": [
      "Who took my cards? Oh, I won.",
      "Done, and in bed by four!",
      "Not bad for an antique.",
    ],
    habit: [
      "Newfangled rubbish!",
      "I liked the old cards better.",
      "Never trust a card you just met.",
    ],
  },
  burns: {
    greeting: ["Ah, a pastime of the common folk.", "Somebody lift these cards for me."],
    leading: ["Excellent.", "How small you all look from up here."],
    trailing: ["Find out what this game costs. Buy it.", "Somebody will be fired for this."],
    "takes-discard": [
      "A hostile takeover.",
      "I’ll have that, and the land under it.",
      "Another for the vault.",
    ],
    "lays-down": ["Behold my portfolio.", "You may now applaud.", "Oof. Such heavy cardboard."],
    skips: [
      "Unpaid leave for you, {{name}}.",
      "Do stand on the trapdoor, {{name}}.",
      "Your turn has been downsized, {{name}}.",
    ],
    "was-skipped": [
      "Who is this {{name}} person?",
      "The hounds shall hear of this.",
      "Such impudence! I feel faint.",
    ],
    worried: [
      "Name your price, {{name}}.",
      "Ready the escape zeppelin.",
      "Is this sweat? How vulgar.",
    ],
    stuck: ["I ordered that card hours ago.", "Does the deck know who I am?"],
    "goes-out": [
      "Assets liquidated.",
      "A pleasure ruining you all.",
      "I shall celebrate with half a pea.",
    ],
    habit: [
      "One doesn’t get rich by spending.",
      "Thrift, my dear paupers. Thrift.",
      "Share? I don’t know the word.",
    ],
  },
  barney: {
    greeting: ["Mi-mi-mi… (burp) Ready!", "Hey, it’s all my best pals!"],
    leading: ["I’m top of the charts!", "Is this a comeback? When did I leave?"],
    trailing: ["I’m more of a B-side guy.", "Somebody has to sing backup."],
    "takes-discard": ["Aw, come here, little buddy.", "Put it on my tab.", "We needed a baritone."],
    "lays-down": [
      "Now that’s harmony!",
      "All together, fellas!",
      "It’s so beautiful I could burp.",
    ],
    skips: ["Sit this verse out, {{name}}.", "Still pals, {{name}}?", "Intermission for {{name}}!"],
    "was-skipped": [
      "Aw, that was my solo.",
      "I forgive you, {{name}}. (sniff)",
      "Did I miss my cue again?",
    ],
    worried: [
      "Is it closing time already?",
      "One more chorus, {{name}}, please!",
      "I’ve got the nervous hiccups.",
    ],
    stuck: ["I know the tune, just not the cards.", "Can somebody hum me a hint?"],
    "goes-out": ["Thank you, and good night!", "Big finish! (burp)", "Hold your roses, folks."],
    habit: [
      "Number eight… number eight…",
      "It’s like a little snowman!",
      "Now that’s what I call art.",
    ],
  },
  moe: {
    greeting: ["Don’t lean on the table. It’s sticky.", "I closed early for this. Nobody noticed."],
    leading: ["My face is doing something. A smile?", "Things are going well. What’s the catch?"],
    trailing: ["Yeah, that’s about right.", "Even my rag is doing better."],
    "takes-discard": [
      "Unwanted, huh? Join the club.",
      "I’ve served worse.",
      "Bit of spit and polish, good as new.",
    ],
    "lays-down": [
      "Order up, ya mugs.",
      "Nicest thing I ever owned.",
      "Read ’em and wipe your feet.",
    ],
    skips: [
      "Phone call for {{name}}. Take it outside.",
      "We’re closed, {{name}}.",
      "No service for you, {{name}}.",
    ],
    "was-skipped": [
      "Ignored again. Feels like home.",
      "Your tab just doubled, {{name}}.",
      "Was it you on the phone, {{name}}?",
    ],
    worried: [
      "Hey, {{name}}, no need to rush off.",
      "This is health inspection bad.",
      "Here comes the usual.",
    ],
    stuck: ["Even the cards stand me up.", "Is there a Mr. Card here? Anybody?"],
    "goes-out": [
      "Closing time! Everybody out!",
      "I won? Who do I apologise to?",
      "Peanuts on the house! One each.",
    ],
    habit: ["I believe this is yours.", "No refunds, only returns.", "Take your rubbish with ya."],
  },
  krusty: {
    greeting: ["Hey, hey! Am I getting paid for this?", "One take, people. I have a lunch."],
    leading: ["Look at those ratings!", "Put my face on the box!"],
    trailing: ["I’m dying out here!", "Who wrote this hand? They’re fired."],
    "takes-discard": [
      "I only steal the best material.",
      "Reruns pay too, kid.",
      "Slap my name on it. Sold!",
    ],
    "lays-down": [
      "Ta-da! Where’s my applause sign?",
      "That’s showbiz!",
      "Now available as a lunchbox!",
    ],
    skips: [
      "{{name}} will be back after these ads.",
      "Pie for {{name}}!",
      "You’re cut from the show, {{name}}.",
    ],
    "was-skipped": [
      "Bumped? Get me my agent!",
      "Everyone’s a critic, {{name}}.",
      "I was in makeup for three hours!",
    ],
    worried: ["Go to a commercial! Now!", "{{name}} is stealing my show.", "My nose is sweating."],
    stuck: ["This sketch is running long.", "Send in the monkey. I’ve got nothing."],
    "goes-out": [
      "Roll the credits!",
      "You’ve been an audience!",
      "And I’m off. Start the tiny car.",
    ],
    habit: [
      "Let’s see what’s behind card one!",
      "Rehearsal is for amateurs.",
      "Papa needs new giant shoes!",
    ],
  },
  flanders: {
    greeting: ["Hi-diddly-ho, card-arinos!", "I hope everybody wins!"],
    leading: ["Golly, I hope this isn’t showing off.", "Plenty of room up here, neighbours!"],
    trailing: ["After you! No, no, after you!", "What a lovely view from the back."],
    "takes-discard": [
      "I’ll bring it right back, neighbour.",
      "Just picking up the litter-ino.",
      "I’ll send a thank-you note.",
    ],
    "lays-down": [
      "Down-diddly-own they go!",
      "Neat as a Sunday sweater.",
      "And all with my left hand!",
    ],
    skips: [
      "So sorry, {{name}}. I’ll bake you a pie.",
      "Put your feet up, {{name}}!",
      "A teensy skip-a-roo, {{name}}.",
    ],
    "was-skipped": [
      "Thanks for the breather, {{name}}!",
      "Well, fiddle-dee-darn. Pardon me!",
      "I used the time to mow your lawn.",
    ],
    worried: [
      "Good for you, {{name}}! (gulp)",
      "My moustache is all a-quiver.",
      "This is a dilly of a pickle.",
    ],
    stuck: ["Patience is its own little party.", "Any old time now, deck-a-doodle."],
    "goes-out": [
      "All done-diddly-un!",
      "Cocoa for everyone! Lukewarm!",
      "Oops, I won. Do forgive me.",
    ],
    habit: [
      "Thought you could use this, neighbour.",
      "Keep it as long as you like!",
      "A little something from next door.",
    ],
  },
  wiggum: {
    greeting: ["Keep your hands where I can see ’em.", "If anyone asks, this is a stakeout."],
    leading: ["I finally have a lead!", "I’m giving myself a medal."],
    trailing: ["I’m in very slow pursuit.", "They went thataway. I’ll wait here."],
    "takes-discard": [
      "I’m taking this in for questioning.",
      "That’s evidence, that is.",
      "Littering, eh? Confiscated.",
    ],
    "lays-down": ["Line ’em up, boys.", "Rounded up the whole gang!", "I cracked it! What was it?"],
    skips: [
      "Pull over, {{name}}.",
      "{{name}}, you have the right to sit there.",
      "Freeze, {{name}}! Ooh, it worked.",
    ],
    "was-skipped": [
      "That’s obstructing an officer, {{name}}.",
      "Somebody call the police! Oh.",
      "I’d like to report a missing turn.",
    ],
    worried: [
      "Suspect is getting away!",
      "Know how fast you’re going, {{name}}?",
      "Send backup. And sprinkles.",
    ],
    stuck: ["The trail’s gone cold. So’s my coffee.", "Missing: one card. Flat. Rectangular."],
    "goes-out": [
      "Case closed!",
      "Nothing left to see here, folks.",
      "That’s my shift. Donut time.",
    ],
    habit: [
      "All part of the sting.",
      "The long arm of the law, folks.",
      "Police work is mostly sitting.",
    ],
  },
};
