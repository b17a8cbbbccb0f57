import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Confirmation } from "../ui/Dialog";
import { Setback } from "../ui/Frame";
import { Messages } from "../ui/messages";
import { address } from "../ui/router";
import { screenAt } from "./routes";

export function App(): JSX.Element {
  const [path = "/"] = address.value.split("?");
  return (
    <>
      <Screen key={path} path={path} />
      <Confirmation />
      <Messages />
    </>
  );
}

/** A fault in one screen leaves a way on, never a blank page. */
function Screen({ path }: { path: string }): JSX.Element {
  const [fault] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (!fault) return screenAt(path);
  return (
    <Setback
      title="The page stumbled"
      text="Every move is saved. Reload to carry on."
      retry={() => location.reload()}
    />
  );
}
