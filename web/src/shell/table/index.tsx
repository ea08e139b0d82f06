import { useEffect, useMemo } from "preact/hooks";
import { Failure, Loaded, useFetched } from "../../board/pages/loaded";
import { Loading } from "../../board/pages/page";
import { t } from "../../language";
import { arrive } from "../player";
import { Session } from "./session";
import { TableView } from "./view";
import "./table.css";

/** The page of a table. The player must be known first, since the feed is theirs. */
export default function TablePage({ id }: { id: string }) {
  return <Loaded from={useFetched(arrive, "")}>{() => <Visit key={id} id={id} />}</Loaded>;
}

function Visit({ id }: { id: string }) {
  const session = useMemo(() => new Session(id), [id]);
  useEffect(() => () => session.close(), [session]);
  const state = session.latest.value;
  if (session.failure.value) return <Failure error={session.failure.value} />;
  if (state) return <TableView session={session} state={state} />;
  return session.offline.value ? <Failure error={t("shell.unreachable")} /> : <Loading />;
}
