/** Checks a request, of a room or a class, against its table of schemas. */
import * as v from "valibot";
import { quote } from "../core/errors.ts";
import { onlineError } from "../online/errors.ts";

export function checkName<Name extends string>(
  schemas: Record<Name, v.GenericSchema>,
  name: unknown,
): Name {
  if (typeof name === "string" && Object.hasOwn(schemas, name)) return name as Name;
  throw onlineError("message-unknown", { name: quote(name) });
}

export function checkBody(schema: v.GenericSchema, name: string, body: unknown): unknown {
  const checked = v.safeParse(schema, body, { abortEarly: true });
  if (checked.success) return checked.output;
  throw invalidField(v.getDotPath(checked.issues[0]) ?? name);
}

export function invalidField(field: string): Error {
  return onlineError("message-invalid", { field: quote(field) });
}
