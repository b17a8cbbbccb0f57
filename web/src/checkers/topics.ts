import { OPENING } from "./board/notation";

interface Topic {
  title: string;
  text: string[];
  diagram?: { fen: string; moves: string[]; label: string; numbers?: boolean };
}

/** The rules page, section by section. */
export const TOPICS: Topic[] = [
  {
    title: "The board",
    text: [
      "Each player starts with 12 men on the dark squares of the three nearest rows, and has a dark corner on the left. Only the dark squares are used. They are numbered 1 to 32, and Black starts on 1 to 12.",
      "Black moves first. After that you take turns, and you can’t pass.",
    ],
    diagram: {
      fen: OPENING,
      moves: [],
      numbers: true,
      label: "The opening position: black men on 1 to 12, white men on 21 to 32.",
    },
  },
  {
    title: "Moving",
    text: [
      "A man steps one square diagonally forward, to an empty square. Men never go backward, not even to capture.",
    ],
    diagram: { fen: "B:W26,32:B3,10", moves: ["10-14", "10-15"], label: "A black man on 10 can step to 14 or 15." },
  },
  {
    title: "Jumping",
    text: [
      "You capture by jumping over an enemy piece next to yours, onto the empty square straight beyond it. The piece you jumped leaves the board. You can’t jump your own pieces, or two in one hop.",
      "If you can jump, you must. When there are several jumps, choose whichever you like, even the one that takes less.",
    ],
    diagram: {
      fen: "B:W15,16,18:B3,11",
      moves: ["11x20"],
      label: "Black’s man on 11 jumps 16 and lands on 20. It can’t jump 15, since 18 is occupied.",
    },
  },
  {
    title: "Jumping again",
    text: [
      "If the piece that jumped can jump again from where it lands, it must, until it has no jump left. It may turn between hops. No piece is jumped twice.",
    ],
    diagram: {
      fen: "B:W7,15,23,29:B3",
      moves: ["3x10x19x26"],
      label: "Black’s man jumps from 3 to 10, 19 and 26, taking three men.",
    },
  },
  {
    title: "Kings",
    text: [
      "A man that reaches the far row is crowned, and that ends the move, even if the new king could jump.",
      "A king steps and jumps backward as well as forward, one square at a time. In a long jump it may cross or return to the square it left. Any piece can capture a king.",
    ],
    diagram: {
      fen: "B:WK4,29:BK18",
      moves: ["18-14", "18-15", "18-22", "18-23"],
      label: "A black king on 18 can step to 14, 15, 22 or 23.",
    },
  },
  {
    title: "Winning",
    text: [
      "You win when it is your opponent’s turn and they can’t move, because they have no pieces left or every one is blocked. A player may also resign.",
    ],
    diagram: {
      fen: "W:W29:B22,25",
      moves: [],
      label: "White’s last man on 29 is blocked by black men on 25 and 22, so White has lost.",
    },
  },
  {
    title: "Draws",
    text: [
      "The game is drawn when both players agree, when the same position comes up a third time with the same side to move, or after 40 moves each without a capture or a man’s move. A move that wins is never a draw. The last two kinds can be turned off when you set up a game.",
    ],
  },
  {
    title: "Playing here",
    text: [
      "Tap a piece and then a square, or drag it. On a keyboard, Tab to the board, go about with the arrow keys or by typing a square’s number, and press Enter to pick up and put down. Escape lets go.",
      "In the move list, 11-15 is a step from square 11 to 15, and 9x18x27 is a double jump.",
    ],
  },
];
