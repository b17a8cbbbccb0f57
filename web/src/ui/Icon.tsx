import type { JSX } from "preact";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  down: "m5 9 7 7 7-7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4.5 12.5 5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  fast: "M3 6v12l8.5-6zM12.5 6v12L21 12z",
  skip: "M5 5v14l10-7zM19 5v14",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  learn: "m2 9.5 10-5 10 5-10 5zM6 12v4.5c3 3 9 3 12 0V12M22 9.5V15",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  draw: "M5 9h14M5 15h14",
  crown: "m3 7 5 4.5L12 4l4 7.5L21 7l-2 10H5zM5 20.5h14",
  swords: "M4 4h3l11 11m-3 3L4 7V4M13 20l7-7M17 17l4 4M20 4h-3l-3 3M20 4v3l-3 3M4 13l7 7M7 17l-4 4",
  shield: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  cards: "M10 3.5h10v14H10zM7 6.5l-4 1 3.5 13.5 6-1",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  target: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v5m0 10v5M2 12h5m10 0h5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0",
  people:
    "M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20c1-6.5 12-6.5 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.5c2 .7 3.2 2.2 3.5 4.5",
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v1.5M15 13v1.5",
  phone: "M8.5 2.5h7a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2M11 18h2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2",
  bell: "M4 17.5c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4",
  link: "m9 15 6-6M11 6.5 12.5 5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  download: "M12 4v11m-5-4.5 5 5 5-5M4.5 20h15",
  upload: "M12 16V4.5M7 9l5-5 5 5M4.5 20h15",
  network: "M2.5 9c5.5-5 13.5-5 19 0M5.7 12.7c3.6-3.2 9-3.2 12.6 0M9 16.2c1.8-1.4 4.2-1.4 6 0M12 19.7h.1",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.3h.1",
  settings:
    "M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  sound: "M3.5 9.5v5H7l5 4.5V5L7 9.5zM15.5 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3 3 3 9 0 12",
  muted: "M3.5 9.5v5H7l5 4.5V5L7 9.5zM16 9.5l5 5m0-5-5 5",
} as const;

export type IconName = keyof typeof ICONS;

/** Decoration only: whatever holds it carries the words. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }): JSX.Element {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
