import type { ConditionModel } from "./models/condition.ts";
import type { EquipmentModel } from "./models/equipment.ts";
import type { LocalModel } from "./models/local.ts";
import type { PuppetModel } from "./models/puppet.ts";
import type { SkillModel } from "./models/skill.ts";
import type { TalentModel } from "./models/talent.ts";

type Registered = typeof import("./chat/cards.ts");

declare global {
  interface ActorModels {
    puppet: typeof PuppetModel;
    local: typeof LocalModel;
  }
  interface ItemModels {
    skill: typeof SkillModel;
    equipment: typeof EquipmentModel;
    talent: typeof TalentModel;
    condition: typeof ConditionModel;
  }
  interface CardModels extends Registered {}
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "time-puppets.venue": string;
    /** The id of the venue, and the text in `venue` that it is for. */
    "time-puppets.venueId": { id: string; name: string };
    "time-puppets.magic": boolean;
    "time-puppets.attacksAddSkill": boolean;
  }
}
