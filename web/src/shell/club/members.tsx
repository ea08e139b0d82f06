import { useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Dialog } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { complain } from "../../board/pages/toast";
import { locale, t } from "../../language";
import { call } from "../../link/call";
import type { ClubProps } from "./member-page";
import { NameField, nameIn } from "./name-field";
import type { Member } from "./types";

/** So many can be let in with one tap, since school computers may forget a whole class overnight. */
const crowd = 3;

/** Who is asking to be let back in. */
export function Knocks({ club: { id, knocks = [] }, changed }: ClubProps) {
  const answer = async (asking: typeof knocks, admit: boolean): Promise<void> => {
    for (const { member, number } of asking)
      await call("POST /clubs/{id}/members/{member}/answer", { id, member }, { number, admit }).catch(
        complain,
      );
    await changed();
  };
  return (
    <div class="stack club-knocks" aria-live="polite">
      {knocks.length >= crowd && (
        <button type="button" class="button primary" onClick={() => answer(knocks, true)}>
          {t("club.letAllIn", { count: knocks.length })}
        </button>
      )}
      {knocks.map((knock) => (
        <div key={`${knock.member} ${knock.number}`} class="panel row">
          <b class="knock-number">{knock.number}</b>
          <p>{t("club.knocks", { name: knock.name })}</p>
          <button type="button" class="button" onClick={() => answer([knock], false)}>
            {t("club.turnAway")}
          </button>
          <button type="button" class="button primary" onClick={() => answer([knock], true)}>
            {t("club.letIn")}
          </button>
        </div>
      ))}
    </div>
  );
}

/** The members, each of whom can be renamed or removed, and the way to add a class list. */
export function Members({ club: { id, members }, changed }: ClubProps) {
  const [open, setOpen] = useState<Member | "list" | null>(null);
  const close = (): void => setOpen(null);
  const done = (): Promise<void> => changed().then(close);
  const here = members.filter(({ absent }) => !absent).length;
  return (
    <section class="panel stack">
      <h2>
        {here < members.length
          ? t("club.joinedOf", { here, count: members.length })
          : t("club.members", { count: here })}
      </h2>
      {members.length === 0 && <p class="help">{t("club.nobodyYet")}</p>}
      <div class="club-names">
        {members
          .toSorted((a, b) => a.name.localeCompare(b.name, locale))
          .map((member) => (
            <button
              key={member.id}
              type="button"
              class="button"
              data-absent={member.absent}
              onClick={() => setOpen(member)}
            >
              {!member.absent && <Avatar seat={{ avatar: member.avatar ?? "" }} />}
              <bdi>{member.name}</bdi>
              {member.absent && <span class="visually-hidden">{t("club.notJoined")}</span>}
            </button>
          ))}
      </div>
      <button type="button" class="button" onClick={() => setOpen("list")}>
        <Glyph name="plus" />
        {t("club.addList")}
      </button>
      {open === "list" && (
        <Dialog title={t("club.addList")} close={close}>
          <Form
            action={t("club.add")}
            submit={(fields) =>
              call("POST /clubs/{id}/members", { id }, { text: String(fields.get("list")) }).then(done)
            }
          >
            <label class="field">
              {t("club.listHelp")}
              <textarea class="input club-paste" name="list" rows={8} required spellcheck={false} />
            </label>
          </Form>
        </Dialog>
      )}
      {open && open !== "list" && <MemberSheet id={id} member={open} done={done} close={close} />}
    </section>
  );
}

interface SheetProps {
  id: string;
  member: Member;
  done(): Promise<void>;
  close(): void;
}

function MemberSheet({ id, member: { id: member, name }, done, close }: SheetProps) {
  const [removing, setRemoving] = useState(false);
  return (
    <Dialog title={name} close={close}>
      {removing ? (
        <Form
          action={t("club.remove")}
          submit={() => call("DELETE /clubs/{id}/members/{member}", { id, member }).then(done)}
        >
          <p role="alert">{t("club.removeDetail", { name })}</p>
        </Form>
      ) : (
        <>
          <Form
            action={t("shell.save")}
            submit={(fields) =>
              call("PATCH /clubs/{id}/members/{member}", { id, member }, nameIn(fields)).then(done)
            }
          >
            <NameField label={t("club.name")} value={name} />
          </Form>
          <button type="button" class="button danger" onClick={() => setRemoving(true)}>
            <Glyph name="bin" />
            {t("club.remove")}
          </button>
        </>
      )}
    </Dialog>
  );
}
