import { useEffect, useMemo, useState } from "preact/hooks";
import { Form } from "../../../board/pages/form";
import { Loaded, useFetched } from "../../../board/pages/loaded";
import { go } from "../../../board/pages/route";
import { say, t } from "../../../language";
import { call } from "../../../link/call";
import { Refusal, refusalOf } from "../../../link/link";
import { fetchPhotos, ShownPhotos } from "../photos";
import { addresses } from "./addresses";
import { Cards } from "./cards";
import { blank, bodyOf, type Draft, draftOf } from "./draft";
import { limits } from "./intake";
import { PhotoFields } from "./photo-fields";
import { base64Of } from "./pixels";
import { previewOf, usePreview } from "./preview";
import { Progress, type Steps } from "./progress";
import { forgetDraft, keepDraft, recallDraft } from "./unsaved";
import { VoiceFields } from "./voice-fields";
import { WordFields } from "./word-fields";

export function NewSet() {
  return (
    <Loaded from={useFetched(() => call("GET /sets"), "")}>
      {({ photos }) => <Editor subject="new" stored={blank} takesPhotos={photos} />}
    </Loaded>
  );
}

/** Edits a set, or a copy of it. Only a copy can be made of someone else's. */
export function EditSet({ id, copy }: { id: string; copy: boolean }) {
  const load = async (): Promise<EditorProps> => {
    const [set, { photos: takesPhotos }] = await Promise.all([
      call("GET /sets/{id}", { id }),
      call("GET /sets"),
    ]);
    const stored = draftOf(set, await fetchPhotos(set.pairs));
    if (set.mine && !copy) return { id, subject: id, stored, takesPhotos };
    const name = set.mine
      ? [...t("sets.copyOf", { name: set.name })].slice(0, limits.name).join("")
      : set.name;
    return { subject: `copy ${id}`, stored: { ...stored, name }, takesPhotos };
  };
  return <Loaded from={useFetched(load, id)}>{(props) => <Editor {...props} />}</Loaded>;
}

interface EditorProps {
  /** The set that is changed. Without one, a new set is made. */
  id?: string;
  /** Under which the draft is kept until it is saved. */
  subject: string;
  stored: Draft;
  takesPhotos: boolean;
}

function Editor({ id, subject, stored, takesPhotos }: EditorProps) {
  const [left, setLeft] = useState(() => recallDraft(subject, stored));
  const [draft, setDraft] = useState(left ?? stored);
  const [intake, setIntake] = useState<Steps | null>(null);
  const [upload, setUpload] = useState<Steps | null>(null);
  /** The room's id for each picture that has been sent, so that a second try does not send it again. */
  const [sent] = useState(new Map<string | null, string>());
  const { preview, fault } = usePreview(draft);
  const change = (changed: Partial<Draft>): void => setDraft((now) => ({ ...now, ...changed }));
  useEffect(() => (draft === stored ? forgetDraft(subject) : keepDraft(subject, draft)), [draft]);
  const pictures = useMemo(
    () => Object.fromEntries(draft.photos.map(({ key, address }) => [key, address])),
    [draft.photos],
  );

  const save = async (): Promise<void> => {
    if (intake) throw new Error(t("sets.stillPreparing"));
    const [problem] = (await previewOf(draft)).problems;
    if (problem) throw await refusalOf({ status: 422, ...problem });
    const unsent = draft.photos.filter((photo) => !photo.id && !sent.has(photo.address));
    try {
      for (const [done, { address }] of unsent.entries()) {
        setUpload({ done, all: unsent.length });
        sent.set(address, (await call("POST /photos", {}, { data: base64Of(address ?? "") })).id);
      }
      const body = bodyOf(draft, (photo) => photo.id ?? sent.get(photo.address) ?? "");
      const set = await (id ? call("PUT /sets/{id}", { id }, body) : call("POST /sets", {}, body));
      forgetDraft(subject);
      go(addresses.show(set.id), { replace: true });
    } catch (error) {
      if (error instanceof Refusal && error.said?.id === "sets.photoGone") sent.clear();
      throw error;
    } finally {
      setUpload(null);
    }
  };

  const empty = !draft.text.trim() && draft.photos.length === 0;
  const general = empty ? [] : (preview?.problems.filter(({ lines }) => lines.length === 0) ?? []);
  return (
    <Form
      class="sets-editor"
      action={t("sets.save")}
      content={JSON.stringify(preview?.problems)}
      submit={save}
    >
      {left && (
        <p class="panel sets-head">
          {t("sets.unsaved")}
          <button
            type="button"
            class="button"
            onClick={() => {
              setDraft(stored);
              setLeft(undefined);
            }}
          >
            {t("sets.discard")}
          </button>
        </p>
      )}
      <div class="sets-parts">
        <WordFields typed={draft} preview={preview} change={change} />
        <section class="stack sets-preview">
          <h2 aria-live="polite">{t("sets.pairs", { count: empty ? 0 : (preview?.pairs.length ?? 0) })}</h2>
          {empty && <p class="sets-empty">{t("sets.empty")}</p>}
          {fault && <p class="fault">{fault}</p>}
          {general.map(({ message, detail }) => (
            <p key={detail} class="fault">
              {say(message, undefined, detail)}
            </p>
          ))}
          {preview && !empty && (
            <ShownPhotos.Provider value={pictures}>
              <Cards pairs={preview.pairs} languages={draft.languages} />
            </ShownPhotos.Provider>
          )}
        </section>
        <div class="stack">
          <PhotoFields
            photos={draft.photos}
            allowed={takesPhotos}
            change={(changed) => setDraft((now) => ({ ...now, photos: changed(now.photos) }))}
            steps={intake}
            setSteps={setIntake}
          />
          <VoiceFields languages={draft.languages} change={(languages) => change({ languages })} />
          <label class="field">
            {t("sets.nameLabel")}
            <input
              class="input"
              dir="auto"
              maxLength={limits.name}
              value={draft.name}
              placeholder={draft.name ? undefined : preview?.name}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
            />
          </label>
        </div>
      </div>
      {upload && (
        <Progress steps={upload} label={t("sets.sending", { number: upload.done + 1, all: upload.all })} />
      )}
    </Form>
  );
}
