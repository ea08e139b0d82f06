import { Page } from "../parts/page";
import { words } from "../words";

export default function Analysis({ id }: { id: string }) {
  return (
    <Page title={words.setup.analysis} back={`g/${id}`}>
      {id}
    </Page>
  );
}
