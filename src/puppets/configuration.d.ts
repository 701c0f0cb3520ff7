import type { AttackCard } from "./chat/attack-card.ts";
import type { HazardCard } from "./chat/hazard-card.ts";
import type { HealCard } from "./chat/heal-card.ts";
import type { MoveCard } from "./chat/move-card.ts";
import type { Postcard } from "./chat/postcard.ts";
import type { TaskCard } from "./chat/task-card.ts";
import type { EquipmentModel } from "./models/equipment.ts";
import type { LocalModel } from "./models/local.ts";
import type { PuppetModel } from "./models/puppet.ts";
import type { SkillModel } from "./models/skill.ts";
import type { TalentModel } from "./models/talent.ts";

declare global {
  interface ActorModels {
    puppet: typeof PuppetModel;
    local: typeof LocalModel;
  }
  interface ItemModels {
    skill: typeof SkillModel;
    equipment: typeof EquipmentModel;
    talent: typeof TalentModel;
  }
  interface CardModels {
    attack: typeof AttackCard;
    task: typeof TaskCard;
    heal: typeof HealCard;
    hazard: typeof HazardCard;
    move: typeof MoveCard;
    postcard: typeof Postcard;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "time-puppets.venue": string;
    "time-puppets.magic": boolean;
    "time-puppets.attacksAddSkill": boolean;
  }
}
