/** V14's floors of a scene. Here they are plain data, which only a write to the whole scene changes. */
import type { Data, Source } from "../../protocol.ts";
import { Collection } from "../collection.ts";
import { DocumentIdField } from "../data/document-fields.ts";
import { ArrayField, ObjectField, type Schema } from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import type { Scene } from "./scene.ts";

/** A token that names no level is on this one, whether or not its scene has it. */
export const DEFAULT_LEVEL = "defaultLevel0000";

export interface Level {
  id: string;
  elevation: { base: number };
  background: Scene["background"];
}

/** A scene that names no levels has the default one. Each shows the scene's picture. */
class LevelsField extends ArrayField {
  override initialize(value: unknown, { _source }: DataModel): Collection<Level> {
    const given = value as Source[];
    const levels = new Collection<Level>();
    for (const { _id, elevation } of given.length > 0 ? given : [{ _id: DEFAULT_LEVEL }]) {
      const base = Number((elevation as Data | undefined)?.bottom ?? 0);
      levels.set(_id, { id: _id, elevation: { base }, background: _source.background as Level["background"] });
    }
    return levels;
  }
}

/** Stores a level's id, and reads as that level, or else as the first. */
class InitialLevelField extends DocumentIdField {
  override initialize(id: unknown, scene: Scene): () => Level | undefined {
    return () => scene.levels?.get(id as string) ?? scene.levels?.contents[0];
  }
}

export function levelFields(): Schema {
  return { levels: new LevelsField(new ObjectField()), initialLevel: new InitialLevelField() };
}
