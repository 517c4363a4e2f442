import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { LONGEST_NAME } from "../../../formats/names.ts";

interface NameFieldProps {
  readonly label: string;
  readonly value: string;
  /** Makes it a field for a person's name, which suggests these. */
  readonly people?: readonly string[];
  readonly autofocus?: boolean;
  readonly onChange: (name: string) => void;
}

/** The name of a bot or of its author. Typing replaces the name that was there. */
export function NameField({ label, value, people, autofocus, onChange }: NameFieldProps): VNode {
  const listId = useId();
  return (
    <>
      <label class="name-field">
        {label}
        <input
          class="text-field"
          value={value}
          maxLength={LONGEST_NAME}
          list={people && listId}
          autofocus={autofocus}
          autocomplete="off"
          autocapitalize={people && "words"}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {people && (
        <datalist id={listId}>
          {people.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
