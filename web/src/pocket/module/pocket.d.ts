/* tslint:disable */
/* eslint-disable */

/**
 * An answer, as HTTP would carry it.
 */
export class Answer {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * This uses the answer up.
     */
    body(): Uint8Array;
    /**
     * 200, or that of a refusal.
     */
    status: number;
}

/**
 * One copy. Its caller waits for each answer before asking again.
 */
export class Pocket {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * `path` has its query. `token` is a seat's, or `cookie` for the device's player. `asked_at` is in ms since 1970.
     */
    answer(method: string, path: string, token: string | null | undefined, body: Uint8Array | number[], asked_at: number): Promise<Answer>;
    /**
     * It touches nothing until it is asked.
     */
    constructor(device: any);
    /**
     * Does a little work that a later request would otherwise wait for, and says whether there is more.
     */
    prepare(): boolean;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_answer_free: (a: number, b: number) => void;
    readonly __wbg_get_answer_status: (a: number) => number;
    readonly __wbg_pocket_free: (a: number, b: number) => void;
    readonly __wbg_set_answer_status: (a: number, b: number) => void;
    readonly answer_body: (a: number) => [number, number];
    readonly pocket_answer: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => any;
    readonly pocket_new: (a: any) => number;
    readonly pocket_prepare: (a: number) => number;
    readonly wasm_bindgen__convert__closures_____invoke__h37514e05ecacd7f4: (a: number, b: number, c: any, d: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__hd73ebf517d7c03db: (a: number, b: number, c: any) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_destroy_closure: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
