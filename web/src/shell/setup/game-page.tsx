import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { refreshOrFail } from "../../board/pages/refresh";
import { t } from "../../language";
import { Refusal } from "../../link/link";
import { loadGame } from "../catalog";
import { arrive } from "../player";

/** One of a game's own pages, such as a catalogue. */
export default function GamePage({ game, slug }: { game: string; slug: string }) {
  const load = async () => {
    const [{ pages = {} }] = await Promise.all([loadGame(game), arrive()]);
    const page = Object.hasOwn(pages, slug) ? pages[slug] : undefined;
    if (!page) throw new Refusal(404, t("shell.missingDetail"));
    return { title: page.title, Body: (await page.load().catch(refreshOrFail)).default };
  };
  return (
    <Loaded from={useFetched(load, `${game}/${slug}`)}>
      {({ title, Body }) => (
        <Page title={title} back={`g/${game}`} wide>
          <Body />
        </Page>
      )}
    </Loaded>
  );
}
