import { computed, signal } from "@preact/signals";

const silent = signal(false);
/** Why each request that is being repeated hasn't got through. */
const setbacks = signal<ReadonlyMap<object, string | null>>(new Map());
let regained = new AbortController();

/** How the page and the server stand. Every request and socket reports here, and every screen reads it here. */
export const connection = {
  /** The last thing tried went unanswered. */
  silent: computed(() => silent.value),
  /** It is silent, or a request is still waiting to get through. */
  lost: computed(() => silent.value || setbacks.value.size > 0),
  /** Something that the person asked for is waiting to get through. */
  holding: computed(() => setbacks.value.size > 0),
  /** The server's own words, when it answers but can't serve. */
  excuse: computed(() => [...setbacks.value.values()].find((words) => words !== null) ?? null),

  heard(): void {
    if (!silent.peek()) return;
    silent.value = false;
    regained.abort();
    regained = new AbortController();
  },

  unheard(): void {
    silent.value = true;
  },

  /** Aborts when the server is next heard after a silence. */
  get regained(): AbortSignal {
    return regained.signal;
  },

  hold(request: object, excuse: string | null): void {
    setbacks.value = new Map(setbacks.peek()).set(request, excuse);
  },

  release(request: object): void {
    if (setbacks.peek().has(request))
      setbacks.value = new Map([...setbacks.peek()].filter(([held]) => held !== request));
  },
};
