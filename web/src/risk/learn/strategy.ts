import { answering, board, conquer, odds, oneEach, placeOn, stop } from "./decisions";
import { moveIn, only, type RiskLesson } from "./steps";

const AUSTRALIA = oneEach("indonesia", "new-guinea", "western-australia", "eastern-australia");
const INNER_AFRICA = oneEach("north-africa", "egypt", "congo", "south-africa");
const BEHIND_SIAM = "No enemy can reach Australia but through Siam, so armies behind it guard nothing.";
const NO_CARD = "Stop now and you draw no card this turn.";

const borders: RiskLesson = {
  id: "borders",
  title: "Guard the borders",
  rules: [],
  setting: ["central-america", "argentina", "north-africa"],
  start: {
    players: 4,
    position: {
      ...board([{ venezuela: 5, peru: 1, brazil: 2, argentina: 6 }, { "central-america": 2 }, { "north-africa": 8 }]),
      phase: "reinforce",
    },
  },
  steps: [
    {
      say: "South America pays 2 armies a turn, but only while you hold all of it. Look at the ways in, and place your 5 armies where they are needed most.",
      ...placeOn("brazil", "Green's 8 in North Africa face your 2 in Brazil.", [
        [/venezuela/, "Venezuela is a border, but its 5 face only 2. Look across the sea, to the east."],
        [/./, "No enemy touches Peru or Argentina, so armies there guard nothing. Try a border."],
      ]),
      replies: ["end-attack"],
    },
    {
      say: `Green's chance of taking Brazil with those armies falls from ${odds("7 v 2")} to ${odds("7 v 7")}. Skip the attack: you still have one maneuver. Which armies are idle?`,
      hint: { action: "maneuver argentina brazil 5", sentence: "No enemy borders Argentina." },
      objection: answering([
        [/^maneuver argentina brazil 5$/, null],
        [/^maneuver argentina brazil/, "The right way. Bring all 5: any left in Argentina stay idle."],
        [/^maneuver argentina/, "Yes, Argentina's are idle. But the danger is still at Brazil."],
        [/^maneuver/, "Those armies are guarding a border. Look for some that face no enemy."],
        [/./, "The maneuver is free, and 5 of your armies face no enemy. Put them to work."],
      ]),
    },
  ],
  moral: `Now it is ${odds("7 v 12")}. Keep one army inland and the rest on the borders, most where the threat is. The fewer a continent's borders, the cheaper it is to hold.`,
};

const trading: RiskLesson = {
  id: "when-to-trade",
  title: "When to trade",
  rules: [],
  setting: ["middle-east", "china", "eastern-australia"],
  start: {
    players: 4,
    position: {
      ...board([{ ...AUSTRALIA, siam: 4 }, { china: 3 }, {}, { india: 3, "middle-east": 6 }]),
      phase: "reinforce",
      hands: [
        ["western-united-states", "eastern-united-states", "central-america"],
        ["brazil", "greenland", "quebec"],
        ["alaska", "alberta", "venezuela"],
        ["northwest-territory", "ontario", "peru"],
      ],
    },
  },
  steps: [
    {
      say: "You hold a set, worth 4 armies now. Each set that anyone trades is worth more than the last. Nothing threatens you yet: trade or wait, and place your armies.",
      ...placeOn("siam", "Keep the set, and guard the one way in.", [
        [/^trade/, "You don't need 4 more armies today, and the set will be worth more. Just place your 5."],
        [/./, BEHIND_SIAM],
      ]),
      replies: [
        "end-turn",
        ...["trade brazil greenland quebec", "place alaska 8", "end-turn"],
        ...["trade alaska alberta venezuela", "place ontario 9", "end-turn"],
        ...["trade northwest-territory ontario peru", "place middle-east 12", "end-attack"],
        "maneuver middle-east india 17",
      ],
    },
    {
      say: "A round later, the others have traded for 4, 6 and 8, so your set is worth 10. And Yellow has marched 20 armies up to Siam. Trade, or wait again?",
      hint: {
        action: "trade western-united-states eastern-united-states central-america",
        sentence: "Cards are worth nothing to a player who is out.",
      },
      objection: only(
        /^trade/,
        `Without the set, Yellow's 20 take Siam ${odds("19 v 14")} of the time. This is what you kept it for.`,
      ),
    },
    {
      say: "Now the armies have work to do. Place all 15.",
      ...placeOn("siam", "Siam is the one way in.", [[/./, BEHIND_SIAM]]),
    },
  ],
  moral: `The set cut Yellow's chance from ${odds("19 v 14")} to ${odds("19 v 24")}. While sets are rising, wait if you are safe. Trade when the armies save or win something.`,
};

const hunting: RiskLesson = {
  id: "hunting",
  title: "Hunt for cards",
  rules: [],
  setting: ["north-africa", "middle-east", "madagascar"],
  start: {
    players: 4,
    position: {
      ...board([{ ...INNER_AFRICA, "east-africa": 10 }, { "middle-east": 4 }, { madagascar: 3 }], [2, 3]),
      phase: "attack",
      sets_traded: 5,
      hands: [["alaska", "alberta"], ["brazil", "greenland", "quebec", "peru"], ["japan"], ["siam"]],
    },
    dice: [6, 5, 2, 4, 3, 5, 3, 1, 5, 2, 6, 4, 2, 3],
  },
  steps: [
    {
      say: "Madagascar would complete Africa, for 3 armies a turn. Blue has four cards and one territory left, and the next set is worth 15. Where do you attack first?",
      ...conquer("east-africa", "middle-east", "Whoever takes a player's last territory takes their cards.", [
        [/madagascar/, "Madagascar can wait, and would use up armies. Blue can't: next turn it may trade for 15."],
        [/./, "Wait, and Blue trades its cards or a rival takes them. Find Blue's last territory."],
      ]),
    },
    moveIn("Blue is out, and its four cards are yours. Move in."),
    {
      say: "With your own two that makes six cards, so you trade at once, in the middle of your turn.",
      hint: ({ view }) => ({ action: view.best_trade ?? "", sentence: "Six cards always hold a set." }),
    },
  ],
  moral:
    "That is 15 armies now, five turns of Africa's bonus, and Madagascar is still there to take. Count everyone's cards each turn. When you hold many, you are the prey.",
};

const readingOdds: RiskLesson = {
  id: "odds",
  title: "Read the odds",
  rules: [],
  setting: ["western-united-states", "eastern-united-states", "brazil", "north-africa"],
  start: {
    players: 4,
    position: {
      ...board([
        { ...oneEach("venezuela", "peru", "argentina"), "central-america": 7, brazil: 11 },
        { "western-united-states": 6, ontario: 4 },
        { "north-africa": 10, quebec: 3 },
        { "eastern-united-states": 3 },
      ]),
      phase: "attack",
    },
    dice: [4, 3, 1, 5, 3, 6, 5, 2, 4, 4, 5, 2, 2, 3],
  },
  steps: [
    {
      say: "You want one conquest, for the card. You outnumber all three targets, but one army always stays behind. Compare the odds, and attack.",
      ...conquer("central-america", "eastern-united-states", `6 against 3 wins ${odds("6 v 3")} of the time.`, [
        [/north-africa/, `Your biggest army, but 10 against 10 wins only ${odds("10 v 10")}. There is a surer attack.`],
        [/western/, `7 against 6 is really 6 against 6, which wins ${odds("6 v 6")}. There is a surer attack.`],
        [/./, `${NO_CARD} One of your attacks wins ${odds("6 v 3")} of the time.`],
      ]),
    },
    moveIn("The first roll went badly, and you still won: that is what the margin is for. Move in."),
    {
      say: "Your card is earned, and more conquests won't earn another. Look at the odds again. Is any attack still worth making?",
      ...stop("No attack that is left is much better than a coin toss.", [
        [
          /north-africa/,
          `It wins ${odds("10 v 10")}, and win or lose it spends the armies that guard Brazil. You can stop.`,
        ],
        [/./, "That attack fails more often than it wins, and leaves you weaker. You can stop."],
      ]),
    },
  ],
  moral:
    "Count your attackers without the one that stays. Even numbers are a gamble; twice the defenders wins at least three times in four. Stop when the odds turn.",
};

const provoking: RiskLesson = {
  id: "provoking",
  title: "Don't provoke",
  rules: [],
  setting: ["southern-europe", "ural", "east-africa", "indonesia"],
  start: {
    players: 4,
    position: {
      ...board([
        {
          ...oneEach("siberia", "yakutsk", "kamchatka", "irkutsk", "mongolia", "japan", "china", "india", "siam"),
          "middle-east": 7,
        },
        { ...INNER_AFRICA, madagascar: 1, "east-africa": 14 },
        { ...AUSTRALIA, indonesia: 9 },
        { afghanistan: 2, ural: 1, ukraine: 8, "southern-europe": 7 },
      ]),
      phase: "attack",
    },
    dice: [6, 4, 2, 5, 3],
  },
  steps: [
    {
      say: "Nobody is far ahead, and you only need a card. Any conquest earns the same one, but each makes a different enemy. Attack from the Middle East.",
      ...conquer("middle-east", "afghanistan", "It is cheap, and costs Yellow no bonus.", [
        [/egypt/, "Cheap, but it breaks Blue's Africa, and Blue has 14 armies next door to answer with."],
        [/^end-/, `${NO_CARD} One attack hardly hurts anybody.`],
        [/./, "That is a rival's main army: poor odds, and a war. Look for a territory that nobody needs."],
      ]),
    },
    moveIn("Yellow has lost no bonus, and has little reason to strike back. Move in."),
    {
      say: "Ural, with one army, is all that you lack of Asia and its 7 armies a turn. They are paid only if you still hold it all when your next turn begins. Go on, or stop?",
      ...stop("You can't guard Asia's five borders yet.", [
        [/ural/, "All three rivals would have to break Asia, and each has a big army at its thin borders."],
        [/./, "You have your card. Another attack only thins your armies and makes an enemy."],
      ]),
    },
  ],
  moral:
    "Players strike back at whoever hurts them, and unite against whoever looks like winning. Take what you can hold, and save your blows for the leader.",
};

export const strategy: readonly RiskLesson[] = [borders, trading, hunting, readingOdds, provoking];
