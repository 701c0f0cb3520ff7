import "../styles/main.css";
import { registerFeatures } from "./features/index.ts";
import { register } from "./foundry/setup/register.ts";
import { puppets } from "./puppets/index.ts";
import { retra } from "./retra/index.ts";

register([puppets, retra]);
registerFeatures();
