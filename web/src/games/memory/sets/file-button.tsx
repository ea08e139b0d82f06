import { useRef } from "preact/hooks";
import { Glyph } from "../../../board/kit/glyph";

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  take(files: File[]): void;
}

/** A button that opens the device's chooser of files. */
export function FileButton({ label, accept, multiple, take }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Glyph name="plus" />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take([...(currentTarget.files ?? [])]);
          currentTarget.value = ""; // so that the same file can be chosen again
        }}
      />
    </>
  );
}
