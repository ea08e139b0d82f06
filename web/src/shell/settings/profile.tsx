import { useState } from "preact/hooks";
import { Avatar, Choice } from "../../board/kit";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { t } from "../../language";
import type { Profile as Chosen } from "../../link/types";
import { animalOf, animals, followPicture } from "../made-up";
import { arrive, me, setProfile } from "../player";
import "./settings.css";

const choices = animals.map((avatar) => ({
  value: avatar,
  label: animalOf(avatar) ?? "",
  picture: <Avatar seat={{ avatar }} />,
}));

interface ProfileFormProps {
  from: { name: string; avatar: string; nameLocked?: boolean };
  /** Set for the player's own, as against a guest's. */
  own?: boolean;
  save(profile: Chosen): Promise<unknown>;
}

/** A name and a picture, for the player or for a guest on their screen. */
export function ProfileForm({ from, own, save }: ProfileFormProps) {
  const [name, setName] = useState(from.name);
  const [typed, setTyped] = useState(false);
  const [avatar, setAvatar] = useState(from.avatar);
  const pick = (picked: string): void => {
    // A made-up name follows its picture, so that a child need not type. A guest's is the animal alone.
    const bare = !own && name === animalOf(avatar);
    if (!typed) setName(bare ? (animalOf(picked) ?? name) : followPicture(name, avatar, picked));
    setAvatar(picked);
  };
  return (
    <Form
      class="profile"
      action={t("shell.save")}
      submit={() => save(from.nameLocked ? { avatar } : { name, avatar })}
    >
      <label class="field">
        {t("settings.yourName")}
        <input
          class="input"
          value={from.nameLocked ? from.name : name}
          required
          readOnly={from.nameLocked}
          autocomplete="nickname"
          dir="auto"
          onInput={(event) => {
            setName(event.currentTarget.value);
            setTyped(true);
          }}
        />
        {from.nameLocked && <span class="help">{t("room.nameLocked")}</span>}
      </label>
      <Choice label={t("settings.picture")} value={avatar} choices={choices} change={pick} />
    </Form>
  );
}

/** The player's own name and picture. */
export default function Profile({ done }: { done(): void }) {
  return (
    <Loaded from={useFetched(arrive, "")}>
      {(player) => (
        <ProfileForm own from={me.value ?? player} save={(profile) => setProfile(profile).then(done)} />
      )}
    </Loaded>
  );
}
