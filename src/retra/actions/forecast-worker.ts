import { serve } from "../../features/forecast/serve.ts";
import { FORECAST } from "../rules/forecast.ts";

serve(FORECAST);
