import type { MapOutlines, RiskMap } from "../../api/generated";
import { request, retrying } from "../../api/http";
import { askDevice } from "../../api/transports";
import { holdsAny } from "../../pocket/database";

export interface Picture {
  address: string;
  width: number;
  height: number;
  outlines?: MapOutlines;
}

/** A map is drawn without whatever is missing or unreadable. */
export async function pictureOf({ picture, outlines }: RiskMap): Promise<Picture | undefined> {
  if (!picture) return undefined;
  const image = new Image();
  // The device has those of a static site's maps, and of games that were imported.
  const isHere = await holdsAny(`file/${picture}`);
  const path = `/page/pictures/${encodeURIComponent(picture)}`;
  const address = (image.src = isHere ? URL.createObjectURL(new Blob([await askDevice(path).catch(() => "")])) : path);
  const call = { local: isHere ? "always" : undefined } as const;
  const tracing = outlines
    ? retrying(() => request<MapOutlines>(`/page/outlines/${encodeURIComponent(outlines)}`, call)).catch(
        () => undefined,
      )
    : undefined;
  return image.decode().then(
    async () => ({ address, width: image.naturalWidth, height: image.naturalHeight, outlines: await tracing }),
    () => undefined,
  );
}
