/** How to play, as numbered steps and then a paragraph for each note. */
export function Steps({ steps, notes = [] }: { steps: readonly string[]; notes?: readonly string[] }) {
  return (
    <>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}
