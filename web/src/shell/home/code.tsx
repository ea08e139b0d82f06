import key from "picture:fluent-emoji-flat/old-key";
import { Back, Notice } from "../../board/pages/page";
import { go } from "../../board/pages/route";
import { api } from "../../link/api";
import { Form } from "../parts/form";
import { arrive } from "../player";
import { words } from "../words";

/** Finds a table by the code that its host reads out. */
export default function Code() {
  const find = async (fields: FormData): Promise<void> => {
    await arrive();
    const { id } = await api.findCode(String(fields.get("code")).replace(/[^\p{L}\p{N}]/gu, "") || "-");
    go(`t/${id}`, { replace: true });
  };
  return (
    <Notice picture={key} title={words.code.title} detail={words.code.help}>
      <Form action={words.code.find} submit={find}>
        <input
          class="input code"
          name="code"
          aria-label={words.code.label}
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
