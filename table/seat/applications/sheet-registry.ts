import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

const sheets: { documentName: string; Sheet: typeof ApplicationV2; types?: string[] }[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: typeof ApplicationV2,
    { types }: { types?: string[] } = {},
  ): void {
    sheets.push({ documentName, Sheet, types });
  },
};

/** The sheet registered last for a document's type. */
export function sheetClassFor({ documentName, type }: Document): typeof ApplicationV2 | undefined {
  return sheets.findLast((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))
    ?.Sheet;
}
