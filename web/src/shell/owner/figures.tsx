/** Numbers, each over its label. */
export function Figures({ of }: { of: readonly (readonly [label: string, value: string])[] }) {
  return (
    <dl class="owner-figures" data-many={of.length > 4}>
      {of.map(([label, value]) => (
        <div key={label}>
          <dt class="help">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
