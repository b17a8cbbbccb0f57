import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const BINARY = resolve(
  process.env.CROWNFIELD_BIN ?? join(import.meta.dirname, "../../../target/debug/crownfield"),
);

export interface Cookie {
  name: string;
  value: string;
}

/** The real program, on a free loopback port and a data folder of its own. A debug build rolls by the seed. */
export class Server {
  url = "";
  private kill = (): Promise<unknown> => Promise.resolve();

  private constructor(
    readonly data: string,
    private readonly seed: string,
    private readonly flags: string[],
  ) {}

  static async start(seed: string, flags: string[] = []): Promise<Server> {
    if (!existsSync(BINARY)) throw new Error(`${BINARY} is missing. Run \`cargo build\`, or set CROWNFIELD_BIN.`);
    const server = new Server(await mkdtemp(join(tmpdir(), "crownfield-")), seed, flags);
    await server.resume();
    return server;
  }

  /** Ends the program without warning, keeping its data. */
  async halt(): Promise<void> {
    await this.kill();
  }

  /** Starts the program again at the same address, with any further flags. */
  async resume(...more: string[]): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--data", this.data, "--no-open", "--no-rate-limit", ...this.flags];
    const child = spawn(BINARY, ["serve", ...flags, ...more], {
      env: { CROWNFIELD_SEED: this.seed, ...process.env },
    });
    const exited = once(child, "exit");
    this.kill = () => {
      child.kill("SIGKILL");
      return exited;
    };
    this.url = await new Promise((ready, failed) => {
      let [output, errors] = ["", ""];
      child.stderr.on("data", (chunk: Buffer) => (errors += chunk.toString()));
      child.stdout.on("data", (chunk: Buffer) => {
        output += chunk.toString();
        const port = /http:\/\/\S+:(\d+)\D/.exec(output)?.[1];
        if (port) ready(`http://127.0.0.1:${port}`);
      });
      exited.then(() => failed(new Error(`The server stopped before it was ready:\n${errors}`)), failed);
    });
  }

  /** Copies the data, and gives a way to put that copy back while the program is halted. */
  async backUp(): Promise<() => Promise<void>> {
    const copy = `${this.data}-copy`;
    await this.halt();
    await cp(this.data, copy, { recursive: true });
    await this.resume();
    return async () => {
      await rm(this.data, { recursive: true });
      await rename(copy, this.data);
    };
  }

  /** Runs one of the host's commands on the same data. */
  async admin(...words: string[]): Promise<void> {
    await promisify(execFile)(BINARY, ["admin", ...words, "--data", this.data]);
  }

  async stop(): Promise<void> {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }

  /** Makes a player as the page does, and gives their browser's cookie. */
  async enrol(): Promise<Cookie> {
    const response = await this.ask("/players", {}, { "X-Player": "cookie" });
    const [name = "", value = ""] = (response.headers.get("Set-Cookie") ?? "").split(/[=;]/);
    return { name, value };
  }

  /** Calls the API with a token, or as a cookie's player: a POST when there is a body. Throws on a refusal. */
  async call<T>(path: string, body?: unknown, as?: string | Cookie | null): Promise<T> {
    let proof: Record<string, string> = {};
    if (typeof as === "string") proof = { Authorization: `Bearer ${as}` };
    else if (as) proof = { "X-Player": "cookie", Cookie: `${as.name}=${as.value}` };
    return (await (await this.ask(path, body, proof)).json()) as T;
  }

  private async ask(path: string, body: unknown, proof: Record<string, string>): Promise<Response> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": "application/json", ...proof },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }
}
