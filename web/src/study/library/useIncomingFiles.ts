import { useEffect } from "preact/hooks";

/** Hears of a file dropped anywhere on the page, and of a file or text pasted outside a field. */
export function useIncomingFiles(receive: (file: Blob) => void): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const inField = event.target instanceof Element && event.target.closest("textarea, input:not([type=radio])");
      const text = inField ? "" : data?.getData("text/plain").trim();
      const file = data?.files[0] ?? (text ? new Blob([text]) : undefined);
      if (!file) return;
      event.preventDefault();
      receive(file);
    };
    const control = new AbortController();
    addEventListener("dragover", (event) => event.preventDefault(), control);
    addEventListener("drop", (event) => take(event, event.dataTransfer), control);
    addEventListener("paste", (event) => take(event, event.clipboardData), control);
    return () => control.abort();
  }, []);
}
