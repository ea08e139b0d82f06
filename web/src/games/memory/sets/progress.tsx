/** How far some work has got. */
export interface Steps {
  done: number;
  all: number;
}

export function Progress({ steps: { done, all }, label }: { steps: Steps; label: string }) {
  return (
    <label class="sets-progress">
      <span role="status">{label}</span>
      <progress value={done} max={all} />
    </label>
  );
}
