/** A form's one field, for the name of a club or a member. */
export function NameField({ label, value }: { label: string; value?: string }) {
  return (
    <label class="field">
      {label}
      <input class="input" name="name" required maxLength={40} autocomplete="off" defaultValue={value} />
    </label>
  );
}

/** Returns the body that a form with a `NameField` sends. */
export function nameIn(fields: FormData): { name: string } {
  return { name: String(fields.get("name")) };
}
