import { useRef } from "preact/hooks";
import type { Side } from "./notation";

const TYPING_MS = 1200;

/** The square that an arrow key leads to. Up and down zigzag, keeping to the same place in each row. */
export function squareBeside(square: number, key: string, bottom: Side): number | null {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[key];
  if (step === undefined) return null;
  const next = square + (bottom === "white" ? step : -step);
  const leavesRow = Math.abs(step) === 1 && Math.ceil(next / 4) !== Math.ceil(square / 4);
  return next < 1 || next > 32 || leavesRow ? square : next;
}

/** Turns keys into the square to go to: arrows, or a square's number typed out. */
export function useSquareKeys(bottom: Side): (event: KeyboardEvent, from: number) => number | null {
  const typed = useRef({ digit: "", at: 0 });
  return ({ key, timeStamp, ctrlKey, metaKey, altKey }, from) => {
    if (ctrlKey || metaKey || altKey || key === "Shift") return null;
    const before = timeStamp - typed.current.at < TYPING_MS ? typed.current.digit : "";
    typed.current = { digit: "", at: timeStamp };
    if (!/^\d$/.test(key)) return squareBeside(from, key, bottom);
    if (before && Number(before + key) <= 32) return Number(before + key) || null;
    typed.current.digit = key;
    return Number(key) || null;
  };
}
