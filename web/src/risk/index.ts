import type { RiskTable } from "../api/client";
import type { Game } from "../games/contract";
import { ChallengeEnding } from "./challenge/ChallengeEnding";
import { lessons } from "./learn/lessons";
import { Rules } from "./learn/Rules";
import { Options } from "./setup/Options";
import { Outlook } from "./setup/Outlook";
import { keepsApart, QUICK } from "./setup/variants";
import { shareInWords } from "./story/ending";
import { recap } from "./story/recap";
import { rolls } from "./story/rolls";
import { Ending } from "./table/Ending";
import { lookingBackAt } from "./table/LookBack";
import { Menu } from "./table/Menu";
import { Table } from "./table/Table";

export default {
  Table,
  Rules,
  lessons,
  strategy: async () => (await import("./learn/strategy")).strategy,
  Options,
  Outlook,
  optionsInLink: ["map"],
  seats: { fewest: 2, most: 6, usual: 4 },
  quickStart: { seats: 3, options: QUICK },
  colours: ["red", "blue", "green", "yellow", "purple", "orange"],
  outOfTime: "If time runs out, the computer plays that seat until its owner takes it back.",
  ifAbsent: "At zero it starts anyway, and the computer plays for anyone missing until they take their seat.",
  replaySeconds: 10,
  lapse: {
    order: "defence most",
    text: "Time ran out in defence, so the most dice are now rolled without asking.",
    undo: { label: "Ask me again", action: "defence ask" },
  },
  recordExtension: "txt",
  motions: { "last-round": "Whoever then holds the most territories wins." },
  rolls,
  isPlay: (event) => event.risk !== undefined,
  recap,
  lookBack: (session) => (lookingBackAt.value = session),
  keepsApart,
  howItEnded: ({ outcome, view }) => shareInWords(outcome, view),
  Menu,
  Ending,
  ChallengeEnding,
} satisfies Game<RiskTable>;
