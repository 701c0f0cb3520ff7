import "../styles/main.css";
import { register } from "./foundry/register.ts";
import { puppets } from "./puppets/index.ts";

register([puppets]);
