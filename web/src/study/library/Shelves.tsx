import type { JSX } from "preact";
import type { Library } from "../../api/generated";
import { IS_SITE } from "../../pocket/place";
import { AskAgain } from "../../ui/AskAgain";
import { IconButton } from "../../ui/Button";
import { confirm } from "../../ui/Dialog";
import { Link } from "../../ui/router";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { count } from "../../ui/words";
import { addressOf, allStudies } from "../desk";
import { nameOf, tagOf, type Work } from "../records";
import { collectionAddress, libraryApi } from "./api";
import { removeStudy, saveAll } from "./keeper";
import { isInLibrary } from "./ledger";
import "./library.css";

interface Item {
  id: string;
  title: string;
  words: (string | false | null)[];
  href: string;
  /** What deleting it means. With none, it can't be deleted from here. */
  warning?: string;
  remove: () => Promise<unknown>;
}

/** The player's collections and studies. `current` is the study on the screen. */
export function Shelves({ current, onLeave }: { current?: string; onLeave?: () => void }): JSX.Element {
  const { value, problem, retry } = useLoaded(() => saveAll().then(libraryApi.list), "");
  if (!value && !problem) return <p class="muted small">Fetching your library…</p>;
  const shelf = (title: string, items: Item[], empty: string): JSX.Element => (
    <Shelf {...{ title, items, empty, onLeave }} onChange={retry} />
  );
  return (
    <>
      {problem && <AskAgain problem={problem} retry={retry} />}
      {value && shelf("Collections", collections(value), "A PDN file is kept here, to search, explore or solve.")}
      {shelf("Studies", studies(value, current), "Games that you add moves or notes to are kept here.")}
      {value && value.bytes > 0 && (
        <p class="muted small">
          {megabytes(value.bytes)} {value.most_bytes !== null && `of ${megabytes(value.most_bytes)} `}MB used.
        </p>
      )}
    </>
  );
}

const megabytes = (bytes: number): string => String(Math.ceil((10 * bytes) / 2 ** 20) / 10);

function collections(library: Library): Item[] {
  return library.collections.map(({ head: { id, title, games }, solved }) => ({
    id,
    title,
    words: [count(games, "game"), solved > 0 && `${solved} solved`],
    href: collectionAddress(id),
    warning: "Its games and your progress in it are deleted. Those that you have analysed stay, as studies.",
    remove: () => libraryApi.removeCollection(id),
  }));
}

/** Those that are only in this browser come first. */
function studies(library: Library | undefined, current: string | undefined): Item[] {
  const isOnlyHere = (id: string, work: Work): boolean => !library || !isInLibrary(id, work);
  const here = allStudies().filter(({ id, work, drafting }) => (work.worked || drafting) && isOnlyHere(id, work));
  const kept = library?.studies.filter(({ id }) => !here.some((other) => other.id === id)) ?? [];
  const items = [
    ...here.map(({ id, work }) => ({ id, title: roughTitle(work), words: ["In this browser"] })),
    ...kept.map(({ id, title, changed_at, link }) => ({
      id,
      title,
      words: [changed_at && new Date(changed_at).toLocaleDateString(), link !== null && "Shared"],
    })),
  ];
  return items.map(({ id, title, words }) => ({
    id,
    title,
    words: [id === current && "Open now", ...words],
    href: addressOf(id),
    warning:
      id === current
        ? undefined
        : `Its moves and notes are deleted${IS_SITE ? "" : ", and any link to it stops working"}.`,
    remove: () => removeStudy(id),
  }));
}

function roughTitle(work: Work): string {
  const players = [nameOf(work, "black"), nameOf(work, "white")].filter(Boolean).join(" – ");
  return tagOf(work, "Title") ?? (players || tagOf(work, "Event")) ?? count(Object.keys(work.nodes).length, "position");
}

interface ShelfProps {
  title: string;
  items: Item[];
  empty: string;
  onChange: () => void;
  onLeave?: () => void;
}

function Shelf({ title, items, empty, onChange, onLeave }: ShelfProps): JSX.Element {
  const [busy, run] = useTask();
  const remove = async (item: Item): Promise<void> => {
    const question = { title: `Delete ${item.title}?`, text: item.warning ?? "", yes: "Delete", danger: true };
    if (await confirm(question)) run(() => item.remove().then(onChange));
  };
  return (
    <section class="studies" aria-label={title}>
      <h2>{title}</h2>
      {items.length === 0 && <p class="muted small">{empty}</p>}
      <ul class="plain-list">
        {items.map((item) => (
          <li key={item.id} onClick={({ defaultPrevented }) => defaultPrevented && !busy && onLeave?.()}>
            <Link href={item.href} class="studies-open">
              <b>{item.title}</b> <span class="muted small">{item.words.filter(Boolean).join(" · ")}</span>
            </Link>
            {item.warning && (
              <IconButton icon="close" label={`Delete ${item.title}`} disabled={busy} onClick={() => remove(item)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
