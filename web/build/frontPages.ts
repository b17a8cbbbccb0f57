import type { Plugin } from "vite";

/** A plain host sends no policy, so the page brings the one that a server would send. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The style sheet hides it, and a browser loads neither that nor the script from a disk. */
const UNSERVED = `<p class="unserved">Crownfield can’t run from a file. Put this folder on a web host, and open its address.</p>`;

/** A server gives `index.html` at any depth, so its addresses start at the root. `site.html` is for any one folder. */
export function frontPages(): Plugin {
  return {
    name: "front-pages",
    enforce: "post",
    generateBundle(_, bundle) {
      const index = bundle["index.html"];
      if (index?.type !== "asset" || typeof index.source !== "string") throw new Error("The build has no front page.");
      const source = index.source
        .replace("<html", "<html data-crownfield-site")
        .replace(/<meta name="viewport"/, `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`)
        .replace("<noscript>", `${UNSERVED}\n    $&`);
      this.emitFile({ type: "asset", fileName: "site.html", source });
      index.source = index.source.replaceAll('="./', '="/');
    },
  };
}
