import { api } from "../../api/client";
import type { Replay } from "../../api/generated";
import { findSeats } from "../../session/seating";
import { type Atlas, atlasOf, tableAtlas } from "../atlas";
import { replayOf } from "./request";

/** A game to look back on. */
export interface PastGame {
  record: string;
  replay: Replay;
  atlas: Atlas;
  /** The id of its table, unless it came from a file. */
  table?: string;
  /** The seat that this device played. */
  you?: number;
}

/** In an address, stands for the record that this tab last opened, where a table's id would. */
export const FILE = "file";

const KEY = "crownfield.record.v1";

let opened: PastGame | undefined;

export async function gameAtTable(id: string): Promise<PastGame> {
  const [record, atlas, tokens] = await Promise.all([api.record(id), tableAtlas(id), findSeats(id)]);
  return {
    record,
    replay: await replayOf(record),
    atlas,
    table: id,
    you: tokens.size === 1 ? [...tokens.keys()][0] : undefined,
  };
}

/** Opens a file's record, and keeps it for this tab so that it outlasts a reload. */
export async function openRecord(record: string): Promise<PastGame> {
  const replay = await replayOf(record);
  opened = { record, replay, atlas: await atlasOf(replay.map) };
  try {
    // If this one doesn't fit, a reload mustn't bring back the one before.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, record);
  } catch {
    // It lasts as long as the page.
  }
  return opened;
}

/** Null if this tab has opened none. */
export async function gameInFile(): Promise<PastGame | null> {
  if (opened) return opened;
  const record = keptRecord();
  return record === null ? null : openRecord(record);
}

function keptRecord(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
