import * as adventures from "./adventures/index.ts";
import * as commands from "./commands/index.ts";
import * as conditions from "./conditions/index.ts";
import * as fights from "./fights/index.ts";
import * as forecast from "./forecast/index.ts";
import * as items from "./items/index.ts";
import * as light from "./light/index.ts";
import * as loot from "./loot/index.ts";
import * as modules from "./modules/index.ts";
import * as party from "./party/index.ts";
import * as portraits from "./portraits/index.ts";
import * as requests from "./requests/index.ts";
import * as scrapbook from "./scrapbook/index.ts";
import * as selfCheck from "./self-check/index.ts";
import * as sheets from "./sheets/index.ts";
import * as squads from "./squads/index.ts";
import * as tools from "./tools/index.ts";
import * as tracker from "./tracker/index.ts";

export function registerFeatures(): void {
  modules.register();
  light.register();
  portraits.register();
  conditions.register();
  items.register();
  loot.register();
  squads.register();
  party.register();
  requests.register();
  commands.register();
  scrapbook.register();
  adventures.register();
  forecast.register();
  fights.register(forecast.sizeFight);
  tools.register();
  tracker.register();
  sheets.register();
  selfCheck.register();
}
