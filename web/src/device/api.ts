import { tablePath } from "../api/client";
import type { Imported, MyTable, MyTables } from "../api/generated";
import { request } from "../api/http";
import { askDevice } from "../api/transports";
import { holdsGames } from "../pocket/database";
import { IS_SITE } from "../pocket/place";

/** The module has to hold the file several times over. */
const LARGEST_IMPORT_MB = 256;

export const deviceApi = {
  /** A device that has none doesn't load the module to say so. */
  tables: async (): Promise<MyTable[]> =>
    (await holdsGames()) ? (await request<MyTables>("/me/tables", { local: "always" })).tables : [],
  remove: (id: string): Promise<unknown> => request(`/pocket${tablePath(id)}`, { method: "DELETE" }),
  export: (): Promise<string | Blob> => askDevice("/pocket/export"),
  async import(file: Blob): Promise<Imported> {
    if (file.size > LARGEST_IMPORT_MB * 2 ** 20)
      throw new Error(`That file is larger than ${LARGEST_IMPORT_MB} MB, which is more than can be imported.`);
    return request(IS_SITE ? "/pocket/import" : "/pocket/import/games", { body: file });
  },
};
