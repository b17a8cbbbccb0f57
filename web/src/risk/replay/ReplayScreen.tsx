import type { JSX } from "preact";
import { PastGameScreen } from "./PastGameScreen";
import { Viewer } from "./Viewer";

/** The replay of a table or of a saved record. */
export function ReplayScreen({ id }: { id?: string }): JSX.Element {
  return <PastGameScreen look="replay" id={id} show={(game) => <Viewer {...game} />} />;
}
