import * as v from "valibot";
import { stored } from "../../../../kit/storage.ts";

/** Whether Watch numbers the cells. */
export const cellsNumbered = stored("lab:cell-numbers", v.boolean(), false);
