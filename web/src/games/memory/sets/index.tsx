import { route } from "../../../board/pages/route";
import { EditSet, NewSet } from "./editor";
import { SetList } from "./list";
import { PlaySet } from "./play";
import { ShowSet } from "./show";
import "./sets.css";

/** The pages of the sets, which `addresses` tells apart by their query. */
export default function Sets() {
  const { query } = route.value;
  const [show, edit, copy, play] = ["id", "edit", "copy", "play"].map((name) => query.get(name));
  if (play) return <PlaySet key={play} id={play} pace={query.get("mode") ?? ""} />;
  if (show) return <ShowSet key={show} id={show} />;
  if (edit) return <EditSet key={edit} id={edit} copy={false} />;
  if (copy) return <EditSet key={`copy ${copy}`} id={copy} copy />;
  return query.has("new") ? <NewSet /> : <SetList />;
}
