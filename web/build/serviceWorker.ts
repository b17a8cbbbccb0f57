import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import type { Release } from "../src/offline/protocol.ts";
import { SUPPLIES } from "./supplies.ts";

const ROOT = join(import.meta.dirname, "..");
/** Every browser that runs the page takes the smaller kind of font. */
const WANTED_OFFLINE = /^assets\/.*(?<!\.woff)$/;

/** Built apart, as one plain script at a fixed address: not every browser runs a service worker that is a module. */
export function serviceWorker(target: string[]): Plugin {
  const bundle = async (release: Release | null): Promise<string> => {
    const entry = join(ROOT, "src/offline/worker/sw.ts");
    const built = await build({
      configFile: false,
      logLevel: "warn",
      define: { RELEASE: JSON.stringify(release) },
      build: { target, write: false, lib: { entry, formats: ["iife"], name: "worker" } },
    });
    const [first] = [built].flat();
    if (!first || !("output" in first)) throw new Error("The service worker's build gave no script.");
    return first.output[0].code;
  };
  return {
    name: "service-worker",
    enforce: "post",
    async generateBundle(_, output) {
      const script = Object.values(output).find((file) => file.type === "chunk" && file.isEntry)?.fileName ?? "";
      const assets = Object.keys(output).filter((name) => WANTED_OFFLINE.test(name));
      const others = readdirSync(join(ROOT, "public"));
      const files = [...assets, ...Object.values(SUPPLIES), ...others].sort();
      // Only the assets are named by their content.
      const hash = createHash("sha256")
        .update(files.join())
        .update(readFileSync(join(ROOT, "index.html")));
      for (const name of others.sort()) hash.update(readFileSync(join(ROOT, "public", name)));
      const source = await bundle({ version: hash.digest("hex").slice(0, 12), script, files });
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
    configureServer({ middlewares }) {
      middlewares.use("/sw.js", (_, answer, fail) => {
        bundle(null).then((code) => answer.setHeader("Content-Type", "text/javascript").end(code), fail);
      });
    },
  };
}
