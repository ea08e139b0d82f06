import lock from "picture:fluent-emoji-flat/locked";
import { Notice } from "../../board/pages/page";
import { api } from "../../link/api";
import { Form } from "../parts/form";
import { arrive, locked } from "../player";
import { words } from "../words";

/** Asks for the room's password, in place of whatever page was wanted. */
export default function Door() {
  const enter = async (fields: FormData): Promise<void> => {
    await api.unlock(String(fields.get("password")));
    await arrive();
    locked.value = false;
  };
  return (
    <Notice picture={lock} title={words.door.title} detail={words.door.detail}>
      <Form action={words.door.enter} submit={enter}>
        <input
          class="input"
          type="password"
          name="password"
          aria-label={words.door.password}
          placeholder={words.door.password}
          required
          autocomplete="current-password"
        />
      </Form>
    </Notice>
  );
}
