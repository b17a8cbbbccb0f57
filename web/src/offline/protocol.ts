/** What the page and its service worker tell each other. */

/** Ends the address of a static site's worker. */
export const SITE_QUERY = "?site";
/** An attribute of a page that opened from the device, because its host didn't answer. */
export const KEPT_MARK = "data-kept";

/** One build of the page. The paths are from the page's root. */
export interface Release {
  version: string;
  /** The first script, which tells a page of this release from any other. */
  script: string;
  files: string[];
}

export interface Greeting {
  /** The address of the page's own first script. */
  script: string;
  /** Whether to fetch the files that aren't kept yet. */
  fetch: boolean;
}

export interface Standing {
  /** Every file is kept. */
  ready: boolean;
  /** The page is of the worker's own release. */
  current: boolean;
}
