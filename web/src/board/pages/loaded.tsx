import map from "picture:fluent-emoji-flat/world-map";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../language";
import { Refusal } from "../../link/link";
import { Loading, Notice } from "./page";
import { plug } from "./plug";
import { refreshOrFail } from "./refresh";
import { reason } from "./toast";

/** Something being fetched: neither field is set until it has come or failed. */
export interface Fetched<T> {
  value?: T;
  error?: unknown;
}

/** Calls `load`, and again whenever `key` changes. An answer for an earlier key is never returned. */
export function useFetched<T>(load: () => Promise<T>, key: string): Fetched<T> {
  const [state, setState] = useState<Fetched<T> & { key?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}

/** The statuses of refusals that trying again would not change. */
const final = [400, 403, 404, 409, 422];

/** The page for something that could not be fetched. */
export function Failure({ error }: { error: unknown }) {
  if (error instanceof Refusal && final.includes(error.status)) {
    return (
      <Notice
        picture={map}
        title={error.status === 404 ? t("shell.missing") : t("shell.refused")}
        detail={reason(error)}
      />
    );
  }
  return (
    <Notice
      picture={plug}
      title={t("shell.broken")}
      detail={error instanceof Refusal ? reason(error) : t("shell.brokenDetail")}
    >
      <button type="button" class="button primary large" onClick={() => location.reload()}>
        {t("shell.retry")}
      </button>
    </Notice>
  );
}

/** Draws a page once what it needs has come, and the wait or the failure until then. */
export function Loaded<T>({ from, children }: { from: Fetched<T>; children(value: T): ComponentChildren }) {
  if (from.error) return <Failure error={from.error} />;
  return from.value === undefined ? <Loading /> : children(from.value);
}

/** Returns a component whose code is fetched when it is first drawn. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>): ComponentType<P> {
  const fetch = () => load().catch(refreshOrFail);
  return (props) => (
    <Loaded from={useFetched(fetch, "")}>{({ default: Part }) => <Part {...props} />}</Loaded>
  );
}
