import type { JSX } from "preact";

interface Livery {
  /** The army's colour, and a colour that reads on it, as CSS values. */
  fill: string;
  ink: string;
  /** Its symbol, so that colour is never the only sign: a path on a 24 by 24 grid. */
  symbol: string;
}

const livery = (name: string, ink: "ivory" | "ebony", symbol: string): Livery => ({
  fill: `var(--army-${name})`,
  ink: `var(--${ink})`,
  symbol,
});

/** Black and white are the checkers pieces, which differ enough without a symbol. */
const GROOVES =
  "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17m0 .7a7.8 7.8 0 1 1 0 15.6 7.8 7.8 0 0 1 0-15.6M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m0 .6a3.9 3.9 0 1 1 0 7.8 3.9 3.9 0 0 1 0-7.8";
const NEUTRAL = livery("neutral", "ebony", "M6.5 6.5h11v11h-11zm3 3v5h5v-5z");
const LIVERIES: Record<string, Livery> = {
  red: livery("red", "ivory", "m12 4 7.5 8-7.5 8-7.5-8z"),
  blue: livery("blue", "ivory", "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13"),
  green: livery("green", "ivory", "m12 4.5 7.3 12.7H4.7z"),
  yellow: livery("yellow", "ebony", "m12 3.5 2.3 5.6 6 .5-4.6 3.9 1.4 5.9-5.1-3.2-5.1 3.2 1.4-5.9-4.6-3.9 6-.5z"),
  purple: livery("purple", "ivory", "M12 19.5 5.6 12.4a4 4 0 0 1 6.4-4.9 4 4 0 0 1 6.4 4.9z"),
  black: livery("black", "ivory", GROOVES),
  orange: livery("orange", "ebony", "m12 4.5 6.5 3.8v7.4L12 19.5l-6.5-3.8V8.3z"),
  white: livery("white", "ebony", GROOVES),
};

/** An unknown or missing colour is the neutral army's. */
export function liveryOf(colour: string | null | undefined): Livery {
  return LIVERIES[colour ?? ""] ?? NEUTRAL;
}

export function Emblem({ colour, size = 24 }: { colour: string | null | undefined; size?: number }): JSX.Element {
  const { fill, ink, symbol } = liveryOf(colour);
  return (
    <svg width={size} height={size} viewBox="-1 -1 26 26" aria-hidden="true" style={{ flex: "none" }}>
      <circle cx="12" cy="12" r="12.3" style={{ fill, stroke: "var(--line-strong)" }} />
      <path d={symbol} style={{ fill: ink }} />
    </svg>
  );
}
