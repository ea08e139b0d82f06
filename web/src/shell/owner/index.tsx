import key from "picture:fluent-emoji-flat/old-key";
import { useEffect, useState } from "preact/hooks";
import { Choice } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Back, Notice, Page } from "../../board/pages/page";
import { t } from "../../language";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import { password, signIn } from "./ask";
import { Clubs } from "./clubs";
import { Glance } from "./glance";
import { Players } from "./players";
import { Sets } from "./sets";
import "./owner.css";

const sections = [
  { value: "room", label: t("owner.room") },
  { value: "players", label: t("owner.players") },
  { value: "clubs", label: t("owner.clubs") },
  { value: "sets", label: t("owner.sets") },
];

function signOut(): void {
  password.value = "";
}

async function findOwner(): Promise<true> {
  if (!(await api.room()).owner) throw new Refusal(404, t("shell.missingDetail"));
  return true;
}

/** The page of whoever hosts the room. Leaving it forgets their password. */
export default function Owner() {
  useEffect(() => signOut, []);
  return <Loaded from={useFetched(findOwner, "")}>{() => (password.value ? <Desk /> : <SignIn />)}</Loaded>;
}

function SignIn() {
  return (
    <Notice picture={key} title={t("owner.title")} detail={t("owner.signInDetail")}>
      <Form action={t("home.door.enter")} submit={(fields) => signIn(String(fields.get("password")))}>
        <input
          class="input"
          type="password"
          name="password"
          aria-label={t("owner.password")}
          placeholder={t("home.door.password")}
          required
          autocomplete="current-password"
        />
      </Form>
      <Back />
    </Notice>
  );
}

function Desk() {
  const [shown, show] = useState("room");
  return (
    <Page title={t("owner.title")}>
      <div class="owner-sections">
        <Choice label={t("owner.show")} value={shown} choices={sections} change={show} />
      </div>
      {shown === "room" && <Glance />}
      {shown === "players" && <Players />}
      {shown === "clubs" && <Clubs />}
      {shown === "sets" && <Sets />}
      <button type="button" class="button quiet" onClick={signOut}>
        <Glyph name="door" />
        {t("owner.signOut")}
      </button>
    </Page>
  );
}
