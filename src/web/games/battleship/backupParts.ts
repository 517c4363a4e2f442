import { type BackupPart, replacedPart } from "../../play/backupPart.ts";
import { look } from "./LookFields.tsx";

export const backupParts: readonly BackupPart[] = [replacedPart(look)];
