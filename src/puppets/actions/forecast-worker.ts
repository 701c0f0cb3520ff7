import { serve } from "../../foundry/applications/forecast/serve.ts";
import { FORECAST } from "../rules/forecast.ts";

serve(FORECAST);
