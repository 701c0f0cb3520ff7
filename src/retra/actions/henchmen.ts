import { isWhole } from "../../foundry/fields.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { numberField, textField } from "../../foundry/sheets/form-fields.ts";
import { refuse, say } from "../../foundry/text.ts";
import { SKIN, type Somebody, actingAdventurer, overruled } from "./acting.ts";

export interface Henchman {
  readonly name?: string;
  readonly level?: number;
}

/** Takes on a henchman, within the Charming limit (R13). With no name, a dialog asks. */
export async function hire(actor: Somebody, given: Henchman = {}): Promise<void> {
  const master = actingAdventurer(actor);
  if (!master) return;
  const hint = say("RETRA.notes.charming", master.traits.charming);
  const fields = [textField("name", "TP.sheet.name"), { ...numberField("level", "RETRA.fields.level", 1, 0), hint }];
  const answers = given.name
    ? given
    : await ask({ skin: SKIN, title: say("RETRA.henchmen.hire"), submit: "RETRA.henchmen.submit", fields });
  if (!answers) return;
  const { level = 1 } = answers;
  if (!isWhole(level)) return refuse("TP.notWhole", { value: String(level) });
  const henchman = { name: String(answers.name).trim() || say("RETRA.henchmen.nameless"), level };
  const problem = master.barFor(henchman);
  if (problem && !(await overruled(problem))) return;
  // The actor's `system` is a new object after any update made while the dialog was open.
  await master.parent.update({ system: { henchmen: [...(actingAdventurer(actor)?.henchmen ?? []), henchman] } });
}

export async function dismiss(actor: Somebody, place: number): Promise<void> {
  const master = actingAdventurer(actor);
  await master?.parent.update({ system: { henchmen: master.henchmen.toSpliced(place, 1) } });
}
