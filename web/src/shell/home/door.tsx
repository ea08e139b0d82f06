import lock from "picture:fluent-emoji-flat/locked";
import { Form } from "../../board/pages/form";
import { Notice } from "../../board/pages/page";
import { t } from "../../language";
import { api } from "../../link/api";
import { arrive, atClaimPage, locked } from "../player";

/** Asks for the room's password, in place of whatever page was wanted. */
export default function Door() {
  const enter = async (fields: FormData): Promise<void> => {
    await api.unlock(String(fields.get("password")));
    if (!atClaimPage()) await arrive();
    locked.value = false;
  };
  return (
    <Notice picture={lock} title={t("home.door.title")} detail={t("home.door.detail")}>
      <Form action={t("home.door.enter")} submit={enter}>
        <input
          class="input"
          type="password"
          name="password"
          aria-label={t("home.door.password")}
          placeholder={t("home.door.password")}
          required
          autocomplete="current-password"
        />
      </Form>
    </Notice>
  );
}
