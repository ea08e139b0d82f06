import { useState } from "preact/hooks";
import { Avatar, Choice } from "../../board/kit";
import { avatars } from "../../board/kit/avatar";
import { Loaded, useFetched } from "../../board/pages/loaded";
import type { Profile as Chosen } from "../../link/types";
import { Form } from "../parts/form";
import { arrive, me, setProfile } from "../player";
import { words } from "../words";
import "./settings.css";

const choices = Object.keys(avatars)
  .filter((avatar) => avatar !== "robot")
  .map((avatar) => ({ value: avatar, label: words.label(avatar), picture: <Avatar seat={{ avatar }} /> }));

interface ProfileFormProps {
  from: { name: string; avatar: string };
  save(profile: Chosen): Promise<unknown>;
}

/** A name and a picture, for the player or for a guest on their screen. */
export function ProfileForm({ from, save }: ProfileFormProps) {
  const [name, setName] = useState(from.name);
  const [avatar, setAvatar] = useState(from.avatar);
  const pick = (picked: string): void => {
    // A made-up name such as "Brave Fox" follows its picture, so that a child need not type.
    const animal = words.label(avatar);
    if (name === animal || name.endsWith(` ${animal}`))
      setName(name.slice(0, -animal.length) + words.label(picked));
    setAvatar(picked);
  };
  return (
    <Form class="profile" action={words.save} submit={() => save({ name, avatar })}>
      <label class="field">
        {words.settings.name}
        <input
          class="input"
          value={name}
          required
          autocomplete="nickname"
          dir="auto"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Choice label={words.settings.picture} value={avatar} choices={choices} change={pick} />
    </Form>
  );
}

/** The player's own name and picture. */
export default function Profile({ done }: { done(): void }) {
  return (
    <Loaded from={useFetched(arrive, "")}>
      {(player) => (
        <ProfileForm from={me.value ?? player} save={(profile) => setProfile(profile).then(done)} />
      )}
    </Loaded>
  );
}
