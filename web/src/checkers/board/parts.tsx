import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../ui/Button";
import { CROWN } from "../../ui/Frame";
import { translation } from "./motion";
import { placeOf, routeOf, SQUARES, type Piece, type Side } from "./notation";
import "./board.css";
import "./disc.css";

/** A move drawn on the board: gold for advice, red for a mistake, grey for a lesser line. */
export interface Arrow {
  move: string;
  tone?: "good" | "bad" | "quiet";
}

/** The frame and the squares. It is as wide as its parent. */
export function Surface({
  bottom,
  numbers,
  children,
}: {
  bottom: Side;
  numbers?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="checkerboard">
      <div class="checkerboard-frame">
        <div class="checkerboard-field">
          {children}
          {numbers && (
            <svg class="square-numbers" viewBox="0 0 800 800" aria-hidden="true">
              {SQUARES.map((square) => (
                <text key={square} x={placeOf(square, bottom)[0] * 100 + 2} y={placeOf(square, bottom)[1] * 100 + 2}>
                  {square}
                </text>
              ))}
            </svg>
          )}
        </div>
      </div>
    </div>
  );
}

/** A piece on its own, `1em` across. */
export function Disc({ side, king }: Piece): JSX.Element {
  return (
    <span class={classes("disc", `disc-${side}`, king && "disc-king")}>
      {king && (
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d={CROWN} />
        </svg>
      )}
    </span>
  );
}

interface PlacedProps {
  square: number;
  piece: Piece;
  bottom: Side;
  class?: string;
  style?: Record<string, string>;
}

export function PlacedPiece({ square, piece, bottom, class: extra, style }: PlacedProps): JSX.Element {
  return (
    <div
      class={classes("piece", extra)}
      data-piece={square}
      style={{ translate: translation(square, bottom), ...style }}
    >
      <Disc {...piece} />
    </div>
  );
}

export function Arrows({ arrows, bottom }: { arrows: readonly Arrow[]; bottom: Side }): JSX.Element {
  return (
    <svg class="arrows" viewBox="-0.5 -0.5 8 8" aria-hidden="true">
      {arrows.map(({ move, tone = "good" }) => {
        const points = routeOf(move).map((square) => placeOf(square, bottom));
        const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = points.slice(-2);
        const [acrossX, acrossY] = [Math.sign(x - fromX), Math.sign(y - fromY)];
        const shaft = [...points.slice(0, -1), [x - acrossX * 0.24, y - acrossY * 0.24]];
        const degrees = (Math.atan2(acrossY, acrossX) * 180) / Math.PI;
        return (
          <g key={move + tone} class={`arrow-${tone}`}>
            <polyline points={shaft.join(" ")} />
            <path d="M.06 0-.36.25v-.5z" transform={`translate(${x} ${y}) rotate(${degrees})`} />
          </g>
        );
      })}
    </svg>
  );
}
