import type { JSX } from "preact";
import type { Colour, GameKind, Level } from "../api/generated";
import { levelName, levelsOf } from "../games/levels";
import { IS_SITE } from "../pocket/place";
import { Emblem } from "../ui/Emblem";
import { LONGEST_NAME } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { capitalised } from "../ui/words";
import type { PlannedSeat } from "./plan";

interface SeatRowProps {
  kind: GameKind;
  seat: PlannedSeat;
  number: number;
  palette: readonly Colour[];
  inClub: boolean;
  onChange: (change: Partial<PlannedSeat>) => void;
  onColour: (colour: Colour) => void;
}

export function SeatRow({ kind, seat, number, palette, inClub, onChange, onColour }: SeatRowProps): JSX.Element {
  return (
    <div class="seat-row">
      <div class="colour-picker">
        <select
          aria-label={`Colour of player ${number}`}
          value={seat.colour}
          onChange={(event) => onColour(event.currentTarget.value as Colour)}
        >
          {palette.map((colour) => (
            <option key={colour} value={colour}>
              {capitalised(colour)}
            </option>
          ))}
        </select>
        <span>
          <Emblem colour={seat.colour} size={28} />
          <Icon name="down" size={14} />
        </span>
      </div>
      <select
        aria-label={`Player ${number}`}
        value={seat.player}
        onChange={(event) => onChange({ player: event.currentTarget.value as PlannedSeat["player"] })}
      >
        <option value="me">Person here</option>
        {!IS_SITE && <option value="open">{inClub ? "Any member" : "Friend by link"}</option>}
        <option value="bot">Computer</option>
      </select>
      {seat.player === "me" && (
        <input
          aria-label={`Name of player ${number}`}
          placeholder="Name"
          dir="auto"
          maxLength={LONGEST_NAME}
          value={seat.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      )}
      {seat.player === "bot" && (
        <select
          aria-label={`Level of player ${number}`}
          value={seat.level}
          onChange={(event) => onChange({ level: event.currentTarget.value as Level })}
        >
          {levelsOf(kind).map((value) => (
            <option key={value} value={value}>
              {levelName(value)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
