import key from "picture:fluent-emoji-flat/old-key";
import { Form } from "../../board/pages/form";
import { Back, Notice } from "../../board/pages/page";
import { go } from "../../board/pages/route";
import { t } from "../../language";
import { api } from "../../link/api";
import { arrive } from "../player";

/** Finds a table or a club by the code that its host reads out. */
export default function Code() {
  const find = async (fields: FormData): Promise<void> => {
    await arrive();
    const { id, club } = await api.findCode(String(fields.get("code")).replace(/[^\p{L}\p{N}]/gu, "") || "-");
    go(`${club ? "c" : "t"}/${id}`, { replace: true });
  };
  return (
    <Notice picture={key} title={t("home.code.title")} detail={t("home.code.help")}>
      <Form action={t("home.code.find")} submit={find}>
        <input
          class="input code"
          name="code"
          aria-label={t("home.code.label")}
          required
          maxLength={12}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </Form>
      <Back />
    </Notice>
  );
}
