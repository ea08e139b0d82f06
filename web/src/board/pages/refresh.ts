import { api } from "../../link/api";

/** Reloads the page if the room has a newer client. Everything that matters is stored, so nothing is lost. */
export async function refresh(): Promise<void> {
  if (await api.outdated()) location.reload();
}

/** Handles the failure to fetch some of the client's code: a newer server no longer has this page's files. */
export async function refreshOrFail(error: unknown): Promise<never> {
  await refresh();
  throw error;
}
