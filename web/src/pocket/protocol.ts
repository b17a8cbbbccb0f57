/** What the page and the module's workers tell each other, and the names that they share. */

export const DATABASE = "crownfield";
export const DATABASE_VERSION = 1;
export const RECORDS = "records";
/** Carries the id of each table that has just changed, to every tab. */
export const CHANNEL = "crownfield.tables";

export interface Setup {
  root: string;
  /** The browser refuses storage, so the worker keeps everything in its memory. */
  volatile: boolean;
}

export interface Question {
  method: string;
  /** As a server would be asked, with its query. */
  path: string;
  token?: string;
  body?: string | Blob;
  /** Ms since 1970. */
  askedAt: number;
}

export interface Answer {
  status: number;
  body: Blob | string;
}
