import type { RiskTable } from "../../api/client";
import type { Hint } from "../../api/client";
import type { RiskPosition } from "../../api/generated";
import world from "../board/world.json";
import { moveIn, only, type RiskLesson, type RiskStep } from "./steps";

/** Each territory's owner, down the map's list. The learner holds Australia and the east of Asia. */
const OWNERS = "111111112" + "2222" + "1112112" + "212222" + "220000010100" + "0000";

/** The lessons' world, with these armies, and one or two everywhere else. */
function position(phase: RiskPosition["phase"], armies: Record<string, number> = {}, turn = 0): RiskPosition {
  const holdings = world.territories.map(
    ({ id }, i) =>
      [id, { owner: Number(OWNERS[i]), armies: armies[id] ?? (OWNERS[i] === "0" ? 1 : 1 + (i % 2)) }] as const,
  );
  return { phase, turn, territories: Object.fromEntries(holdings) };
}

/** The first of these territories that is still empty, for each of the two other players. */
function claims({ view }: RiskTable): string[] {
  const wanted = ["brazil", "egypt", "peru", "congo", "venezuela", "madagascar"];
  return wanted.flatMap((id) => (view.territories[id]?.owner === null ? [`claim ${id}`] : [])).slice(0, 2);
}

function claimInAustralia({ view }: RiskTable): Hint {
  const free = view.territories.indonesia?.owner === null ? "indonesia" : "new-guinea";
  return { action: `claim ${free}`, sentence: "Australia is small and has one way in, so it is the easiest to hold." };
}

const placeAll = (say: string): RiskStep => ({
  say,
  hint: ({ view }) => ({ action: `place india ${view.to_place}`, sentence: "India faces two enemy territories." }),
  done: ({ view }) => view.phase === "attack",
});

export const lessons: readonly RiskLesson[] = [
  {
    id: "claim",
    title: "Claim the world",
    rules: ["R1", "R2", "R3"],
    start: { players: 3, dice: [6, 3, 4] },
    steps: [
      {
        say: "Three players start with 35 armies each (four with 30, five with 25). You rolled highest, so you go first: claim any territory.",
        hint: claimInAustralia,
        replies: claims,
      },
      {
        say: "Play goes round the table, one army on one empty territory at a time. Claim another.",
        hint: claimInAustralia,
        replies: claims,
      },
    ],
    moral: "Claiming goes on until all 42 territories are taken. Players tied for the highest die roll again.",
  },
  {
    id: "starting-armies",
    title: "Starting armies",
    rules: ["R4"],
    start: { position: { ...position("deploy"), to_place: 1 } },
    steps: [
      {
        say: "The world is claimed, so the remaining armies go on your own territories, one each turn. Place your last.",
        hint: { action: "place india 1", sentence: "Armies are most use where they face an enemy." },
        replies: ["place ontario 1", "place brazil 1"],
      },
    ],
    moral: "Then the first player takes the first turn. In a game, “Place the rest for me” does the set-up in one tap.",
  },
  {
    id: "reinforce",
    title: "New armies",
    rules: ["R5", "R7", "R8", "R9"],
    start: { position: position("reinforce", { india: 4, china: 5, kamchatka: 10 }) },
    steps: [
      placeAll(
        "A turn begins with an army for every 3 territories (at least 3), plus a bonus for each whole continent. Place all 6, then confirm.",
      ),
    ],
    moral: "A soldier stands for 1 army, a horse for 5 and a cannon for 10. The number beside them is always exact.",
  },
  {
    id: "attack",
    title: "Roll the dice",
    rules: ["R10", "R11", "R12", "R13"],
    start: { position: position("attack", { india: 5, "middle-east": 3 }), dice: [6, 3, 1, 5, 3] },
    steps: [
      {
        say: "Attack a neighbour from a territory with 2 or more armies. Pick India, then the Middle East, and roll one round with 3 dice.",
        hint: {
          action: "attack india middle-east 3",
          sentence: "Up to 3 dice, but always fewer than your armies there.",
        },
        objection: only(/^attack india middle-east 3$/, "For now, roll one round with 3 dice at the Middle East."),
      },
      {
        say: "Highest meets highest: your 6 beat their 5. Then 3 met 3, and the defender wins ties. You may stop after any round: go back (←) and end your attacks.",
        hint: { action: "end-attack", sentence: "Attacking is always optional." },
        objection: only(/^end-/, "In a game you could fight on. For now, end your attacks."),
      },
    ],
    moral: "The lower die of each pair loses one army. After any round you may go on, stop, or attack elsewhere.",
  },
  {
    id: "defend",
    title: "Defend",
    rules: ["R12", "R13"],
    start: {
      position: { ...position("attack", { india: 3, "middle-east": 4 }, 1), defence: ["ask"] },
      actions: ["attack middle-east india 3"],
      dice: [4, 4, 2, 5, 4],
    },
    steps: [
      {
        say: "Blue attacks your India from the Middle East, and has declared 3 red dice. Now you choose 1 or 2 blue ones.",
        hint: { action: "defend 2", sentence: "Two dice give the defender the better odds." },
        replies: ["end-attack"],
      },
    ],
    moral: "Two dice need two armies. In a game, tick “Always roll the most” and you won't be asked again.",
  },
  {
    id: "conquer",
    title: "Conquer",
    rules: ["R6", "R14", "R15"],
    start: { position: position("attack", { kamchatka: 9, alaska: 3 }), dice: [6, 4, 2, 5, 4, 6, 5, 1, 4, 2] },
    steps: [
      {
        say: "Dotted lines join territories too, even across the edge of the board. Pick Kamchatka, then Alaska, then Blitz to roll until it falls.",
        hint: { action: "blitz kamchatka alaska 1", sentence: "Eight attackers against three is a strong attack." },
        objection: (action, { view }) =>
          action.startsWith("blitz") && view.phase === "occupy" ? null : "For now, blitz Alaska to the end.",
      },
      moveIn("Move in at least as many armies as the dice you rolled, and leave at least one behind."),
      {
        say: "You conquered something this turn, so you draw a card when you stop. End your attacks.",
        hint: { action: "end-attack", sentence: "Your card is drawn when your attacks end." },
        objection: only(/^end-/, "In a game you could press on. For now, end your attacks to draw your card."),
      },
    ],
    moral: "You draw one card a turn, however much you conquer, and nobody else sees it.",
  },
  {
    id: "maneuver",
    title: "Maneuver",
    rules: ["R16"],
    start: { position: position("maneuver", { "eastern-australia": 8 }) },
    steps: [
      {
        say: "Last, you may move armies once, along any chain of your own territories. Bring those in Eastern Australia to India.",
        hint: { action: "maneuver eastern-australia india 7", sentence: "No enemy can reach Eastern Australia." },
        objection: only(/^maneuver \S+ india /, "For now, move the armies from Eastern Australia to India."),
      },
    ],
    moral: "One army always stays behind, and the maneuver ends your turn.",
  },
  {
    id: "cards",
    title: "Trade cards",
    rules: ["R19", "R20", "R21"],
    start: { position: { ...position("reinforce"), hands: [["india", "peru", "greenland", "egypt"]] } },
    steps: [
      {
        say: "Three cards alike, or one of each, or any two with a wild, buy armies as your turn begins. Trade your set.",
        hint: { action: "trade india peru greenland", sentence: "Infantry, cavalry and artillery: one of each." },
        objection: only(/^trade /, "Trade your set first, then place everything together."),
      },
      placeAll("The first set brings 4 armies, and a territory of yours on a card gets 2 more. Now place all 10."),
    ],
    moral: "Sets bring 4, 6, 8, 10, 12, 15, then 5 more each time. With five cards in hand you must trade.",
  },
  {
    id: "win",
    title: "Win",
    rules: ["R17"],
    start: {
      position: {
        phase: "attack",
        turn: 0,
        rest: 0,
        territories: { brazil: { owner: 0, armies: 12 }, argentina: { owner: 1, armies: 2 } },
      },
      dice: [6, 5, 2, 4, 3],
    },
    steps: [
      {
        say: "A player with no territory is out, and the conqueror takes their cards. Take Argentina, your last rival's last.",
        hint: { action: "blitz brazil argentina 1", sentence: "Eleven attackers against two will almost always win." },
        objection: only(/^(attack|blitz) /, "Victory is one battle away: attack Argentina."),
        done: ({ view }) => view.phase === "occupy" || view.phase === "over",
      },
      moveIn("Move in, and the world is yours."),
    ],
    moral: "The last player on the board wins.",
  },
];
