import "../styles/main.css";
import { register } from "./foundry/setup/register.ts";
import { puppets } from "./puppets/index.ts";
import { retra } from "./retra/index.ts";

register([puppets, retra]);
