import { useEffect, useState } from "preact/hooks";
import { reason } from "../../../board/pages/toast";
import { call } from "../../../link/call";
import type { Schemas } from "../../../link/types";
import { bodyOf, type Draft } from "./draft";

/** How long typing must pause before the list is read again, in milliseconds. */
const pauseMs = 200;

/** Asks the room what a draft would become. Its photos are named by their keys. */
export const previewOf = (draft: Draft): Promise<Schemas["Preview"]> =>
  call(
    "POST /sets/preview",
    {},
    bodyOf(draft, ({ key }) => key),
  );

/** Returns the latest preview of a draft, which stays until the next has come, and why the last try failed. */
export function usePreview(draft: Draft): { preview?: Schemas["Preview"]; fault?: string } {
  const [state, setState] = useState<ReturnType<typeof usePreview>>({});
  useEffect(() => {
    let wanted = true;
    const read = () =>
      previewOf(draft).then(
        (preview) => wanted && setState({ preview }),
        (error) => wanted && setState(({ preview }) => ({ preview, fault: reason(error) })),
      );
    const timer = setTimeout(read, state.preview ? pauseMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return state;
}
