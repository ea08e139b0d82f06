import { useEffect, useState } from "preact/hooks";
import { GlyphButton } from "../../board/kit/glyph";
import { Confirm } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { go } from "../../board/pages/route";
import { ShareLink } from "../../board/pages/share";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { call } from "../../link/call";
import type { ClubProps } from "./member-page";
import { NameField, nameIn } from "./name-field";
import { useRoot } from "./way-in";

/** Something that cannot be undone, as it is put to the organiser. */
interface Question {
  title: string;
  detail: string;
  action: string;
  run(): Promise<unknown>;
}

/** What an organiser seldom needs: the club's name, its organisers, a new season and its deletion. */
export function ClubSettings({ club: { id, name, organisers = [], season }, changed }: ClubProps) {
  const [question, ask] = useState<Question | null>(null);
  const [secret, setSecret] = useState("");
  useEffect(() => setSecret(""), [organisers.length]); // the invitation has been used, or withdrawn
  const { root } = useRoot();
  const asking = (action: string, detail: string, run: Question["run"], style = "") => (
    <button
      type="button"
      class={`button ${style}`}
      onClick={() => ask({ title: action, detail, action, run })}
    >
      {action}
    </button>
  );
  const dismiss = (organiser: string, who: string): void =>
    ask({
      title: who,
      detail: t("club.dismissDetail", { name: who }),
      action: t("club.dismiss"),
      run: () => call("DELETE /clubs/{id}/organisers/{organiser}", { id, organiser }).then(changed),
    });
  return (
    <details class="panel club-more">
      <summary>{t("shell.settings")}</summary>
      <div class="stack">
        <Form
          action={t("shell.save")}
          submit={(fields) => call("PATCH /clubs/{id}", { id }, nameIn(fields)).then(changed)}
        >
          <NameField label={t("club.clubName")} value={name} />
        </Form>
        <h2>{t("club.organisers")}</h2>
        <ul class="club-list">
          {organisers.map((each) => (
            <li key={each.id}>
              <bdi class="clip">{each.name}</bdi>
              {each.you && <span class="badge">{t("shell.you")}</span>}
              {organisers.length > 1 && (
                <GlyphButton
                  glyph="bin"
                  label={t("club.dismissName", { name: each.name })}
                  onClick={() => dismiss(each.id, each.name)}
                />
              )}
            </li>
          ))}
        </ul>
        <p class="help">{secret ? t("club.inviteHelp") : t("club.organisersHelp")}</p>
        {secret ? (
          <ShareLink address={`${root}c/${id}/organise#${secret}`} />
        ) : (
          <button
            type="button"
            class="button"
            onClick={() =>
              call("POST /clubs/{id}/invitation", { id }).then((made) => setSecret(made.secret), complain)
            }
          >
            {t("club.invite")}
          </button>
        )}
        {season.length > 0 &&
          asking(t("club.newSeason"), t("club.newSeasonDetail"), () =>
            call("PATCH /clubs/{id}", { id }, { newSeason: true }).then(changed),
          )}
        {asking(
          t("club.delete"),
          t("club.deleteDetail"),
          () => call("DELETE /clubs/{id}", { id }).then(() => go("clubs", { replace: true })),
          "danger",
        )}
      </div>
      {question && (
        <Confirm {...question} confirm={() => question.run().catch(complain)} close={() => ask(null)} />
      )}
    </details>
  );
}
