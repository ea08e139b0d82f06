import key from "picture:fluent-emoji-flat/old-key";
import { useEffect, useRef, useState } from "preact/hooks";
import { Form } from "../../board/pages/form";
import { Loaded } from "../../board/pages/loaded";
import { Notice, Page } from "../../board/pages/page";
import { go } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { locale, t } from "../../language";
import { call } from "../../link/call";
import { Refusal } from "../../link/link";
import { arrive } from "../player";
import { NameField, nameIn } from "./name-field";
import { usePolled } from "./polled";
import type { Door } from "./types";

interface DoorProps {
  id: string;
  /** Absent for a member who has come to swap their name for another. */
  entered?(): Promise<void>;
}

/** Joining: by a name from the list, by a new one, or by asking the organiser for one that is taken. */
export function DoorPage({ id, entered }: DoorProps) {
  const polled = usePolled(() => arrive().then(() => call("GET /clubs/{id}/door", { id })), 2000);
  const [taken, setTaken] = useState("");
  const door = polled.value;

  const knock = async (name: string): Promise<void> => {
    const answer = await call("POST /clubs/{id}/knock", { id }, { name });
    if (!entered && name && !answer.knock) go(`c/${id}`, { replace: true }); // it is their own
    setTaken("");
    await polled.again();
  };
  const join = async (name: string): Promise<void> => {
    setTaken("");
    if (!entered || door?.closed) return knock(name);
    await call("POST /clubs/{id}/join", { id }, { name }).catch((error) => {
      if (error instanceof Refusal && error.said?.id === "club.nameTaken") setTaken(name);
      throw error;
    });
    await entered();
  };
  const knocked = useRef(false);
  useEffect(() => {
    if (knocked.current && !door?.knock) void (entered ? entered() : go(`c/${id}`, { replace: true }));
    knocked.current = Boolean(door?.knock);
  }, [door]);

  return (
    <Loaded from={polled}>
      {(door) =>
        door.knock ? (
          <Notice
            picture={key}
            title={t("club.askOrganiser")}
            detail={t("club.knocking", { name: door.knock.name })}
          >
            <b class="knock-number">{door.knock.number}</b>
            <button type="button" class="button" onClick={() => knock("").catch(complain)}>
              {t("shell.cancel")}
            </button>
          </Notice>
        ) : (
          <Page title={door.name} back={entered ? undefined : `c/${id}`}>
            <Names door={door} pick={({ name, free }) => (free ? join : knock)(name).catch(complain)} />
            {entered && (
              <section class="panel stack">
                {door.closed && <p>{t("club.closedDetail")}</p>}
                <Form
                  action={door.closed ? t("club.askIn") : t("club.join")}
                  submit={(fields) => join(nameIn(fields).name)}
                >
                  <NameField label={t("club.yourName")} />
                </Form>
                {taken && (
                  <button type="button" class="button" onClick={() => knock(taken).catch(complain)}>
                    {t("club.thatIsMe")}
                  </button>
                )}
              </section>
            )}
          </Page>
        )
      }
    </Loaded>
  );
}

/** With no free name, the list is folded away, so that a newcomer sees only the field. */
function Names({ door, pick }: { door: Door; pick(name: Door["names"][number]): void }) {
  const offered = useRef(false);
  offered.current ||= door.inside || door.names.some(({ free }) => free);
  const unfolded = offered.current;
  if (door.names.length === 0) return null;
  return (
    <details class="panel club-more" open={unfolded}>
      <summary>{unfolded ? t("club.tapName") : t("club.beenHere")}</summary>
      <div class="club-names">
        {door.names
          .toSorted((a, b) => a.name.localeCompare(b.name, locale))
          .map((each) => (
            <button
              key={each.name}
              type="button"
              class={each.free ? "button primary" : "button"}
              onClick={() => pick(each)}
            >
              <bdi>{each.name}</bdi>
            </button>
          ))}
      </div>
    </details>
  );
}

/** Takes up an invitation to organise. Its secret follows the "#", which no server or log sees. */
export function Invited({ id }: { id: string }) {
  const accept = async (): Promise<void> => {
    await arrive();
    await call("POST /clubs/{id}/organisers", { id }, { secret: location.hash.slice(1) });
    go(`c/${id}`, { replace: true });
  };
  return (
    <Notice picture={key} title={t("club.invited")} detail={t("club.invitedDetail")}>
      <Form action={t("club.accept")} submit={accept} />
    </Notice>
  );
}
