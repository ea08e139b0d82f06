import { Page } from "../parts/page";
import { words } from "../words";

export default function Review({ id, round }: { id: string; round: number }) {
  return (
    <Page title={words.result.review} back={`t/${id}`}>
      {words.table.round(round)}
    </Page>
  );
}
