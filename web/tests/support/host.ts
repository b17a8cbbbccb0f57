import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { BINARY } from "./server";

const FOLDER = "/someone/games/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** What `crownfield site` writes, in a folder of the plainest of web hosts. */
export class Host {
  url = "";
  /** Off, it drops every connection. */
  isOn = true;
  /** The files asked for since it was last emptied. */
  readonly asked: string[] = [];

  private readonly server = createServer((request, answer) => {
    if (!this.isOn) return void request.socket.destroy();
    const path = new URL(request.url ?? "", this.url).pathname;
    const file = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : `outside${path}`;
    this.asked.push(file);
    readFile(join(this.folder, file)).then(
      (bytes) => answer.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream").end(bytes),
      () => answer.writeHead(404).end("Not found"),
    );
  });

  private constructor(readonly folder: string) {}

  static async start(): Promise<Host> {
    const host = new Host(await mkdtemp(join(tmpdir(), "crownfield-site-")));
    await promisify(execFile)(BINARY, ["site", host.folder]);
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${(host.server.address() as AddressInfo).port}${FOLDER}`;
    return host;
  }

  /** The address of a screen. */
  at(path: string): string {
    return `${this.url}#${path}`;
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await rm(this.folder, { recursive: true, force: true });
  }
}
