import type { JSX } from "preact";
import type { GameKind, Level } from "../api/generated";
import { Choice } from "../ui/fields";
import { FACTS } from "./facts";
import { levelName, levelNote, levelsOf } from "./levels";
import "./levels.css";

interface LevelChoiceProps {
  kind: GameKind;
  label: string;
  value: Level;
  onChange: (level: Level) => void;
}

export function LevelChoice({ kind, ...choice }: LevelChoiceProps): JSX.Element {
  const { hasTenLevels } = FACTS[kind];
  const options = levelsOf(kind).map((value, below) =>
    hasTenLevels
      ? { value, label: below + 1, note: `${levelName(value)}. ${levelNote(value)}` }
      : { value, label: levelName(value), note: levelNote(value) },
  );
  return (
    <div class={hasTenLevels ? "ten-levels" : undefined}>
      <Choice {...choice} options={options} />
    </div>
  );
}
