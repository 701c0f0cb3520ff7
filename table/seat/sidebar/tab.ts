import { ApplicationV2 } from "../applications/application.ts";
import type { AppOptions } from "../applications/options.ts";

export class SidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false },
  };
}
