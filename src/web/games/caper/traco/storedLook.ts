import { storedOptions } from "../../../kit/storage.ts";
import { lookSchema } from "./look.ts";

export const storedLook = storedOptions("caper:traco", lookSchema);
