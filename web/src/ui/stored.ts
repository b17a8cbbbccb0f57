import { signal, type ReadonlySignal } from "@preact/signals";

/** A value kept on this device and shared by its tabs. */
export interface Stored<T> extends Pick<ReadonlySignal<T>, "value" | "peek"> {
  update(change: (old: T) => T): void;
}

/**
 * Keeps a value under a versioned key, so a later format never misreads an earlier one. `revive` turns whatever
 * was found (undefined too) into a sound value. Where storage is refused, the value lasts as long as the tab.
 */
export function stored<T>(name: string, version: number, revive: (found: unknown) => T): Stored<T> {
  const key = `crownfield.${name}.v${version}`;
  const read = (): T => {
    try {
      return revive(JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined);
    } catch {
      return revive(undefined);
    }
  };
  const current = signal(read());
  let saving = true;
  if (typeof window !== "undefined") {
    window.addEventListener("storage", (event) => {
      if (event.key === key) current.value = read();
    });
  }
  return {
    get value() {
      return current.value;
    },
    peek: () => current.peek(),
    update(change) {
      // Another tab may have written since this one last heard.
      const next = change(saving ? read() : current.peek());
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        saving = false;
      }
      current.value = next;
    },
  };
}

export function isRecord(found: unknown): found is Record<string, unknown> {
  return typeof found === "object" && found !== null && !Array.isArray(found);
}

/** A `revive` for flat settings: takes each found field that has its default's type. */
export function withDefaults<T extends object>(defaults: T): (found: unknown) => T {
  return (found) => {
    const fields = isRecord(found) ? found : {};
    const entries = Object.entries(defaults).map(([name, value]: [string, unknown]) => [
      name,
      typeof fields[name] === typeof value ? fields[name] : value,
    ]);
    return Object.fromEntries(entries) as T;
  };
}
