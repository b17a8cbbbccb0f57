import type { JSX } from "preact";
import type { GameKind } from "../api/generated";
import { Diagram } from "../checkers/board/Diagram";
import { ChallengeRow } from "../risk/challenge/ChallengeRow";
import { TodayRow } from "../training/TodayRow";
import { useLoaded } from "../ui/useLoaded";

/** A game's box on the shelf at home, and its links beneath. */
interface Cover {
  motto: string;
  /** Where "Play now" is a short form: what the full game is, which gets a button of its own. */
  classic?: string;
  Art: () => JSX.Element;
  /** What it has for everyone today. */
  Today: () => JSX.Element;
  links: readonly { href: string; words: string }[];
}

export const COVERS: Record<GameKind, Cover> = {
  checkers: {
    motto: "American rules",
    Art: CheckersArt,
    Today: TodayRow,
    links: [
      { href: "/study", words: "Checkers analysis board" },
      { href: "/library", words: "Library" },
    ],
  },
  risk: {
    motto: "In ten minutes",
    classic: "The full game: claim the territories, then conquer the world",
    Art: RiskArt,
    Today: ChallengeRow,
    links: [{ href: "/replay/risk", words: "Replay a Risk record" }],
  },
};

function CheckersArt(): JSX.Element {
  return (
    <div class="box-board">
      <Diagram fen="B:W19,20,22,24,25,27,30,32,K10:B1,3,7,8,9,12,13,15,K23" bottom="black" label="" />
    </div>
  );
}

/** The outlines of the world are the heaviest thing at home, so they come after the rest. */
function RiskArt(): JSX.Element {
  const { value } = useLoaded(() => import("../risk/board/WorldArt"), "world");
  return <div class="box-world">{value && <value.WorldArt />}</div>;
}
