import type { ComponentChildren } from "preact";
import { Back, Heading } from "../../board/pages/page";
import { lengthStyle } from "./fit";
import "./board-page.css";

interface BoardPageProps {
  title: string;
  subtitle?: string;
  /** The route that the way back leads to; home by default. */
  back?: string;
  /** Small buttons beside the title. */
  tools?: ComponentChildren;
  /** The name plates. */
  plates?: ComponentChildren;
  /** The `Stage`, and anything to lay over it. It takes all the room that the rest leaves. */
  children: ComponentChildren;
  /** Under the board on an upright screen, beside it otherwise. Keep its height fixed, or the board jumps. */
  dock: ComponentChildren;
  /** Shown, and scrolled, only where there is room beside the board. */
  aside?: ComponentChildren;
  phase?: string;
}

/** A page that is one screenful, most of it board: a table, a review or an analysis. */
export function BoardPage({
  title,
  subtitle,
  back,
  tools,
  plates,
  children,
  dock,
  aside,
  phase,
}: BoardPageProps) {
  return (
    <main class="board-page" data-phase={phase}>
      <header class="board-head">
        <Back to={back} />
        <div class="board-title" style={lengthStyle(title)}>
          <Heading>{title}</Heading>
          {subtitle && (
            <p class="clip-2" style={lengthStyle(subtitle)}>
              {subtitle}
            </p>
          )}
        </div>
        {tools}
      </header>
      {plates && <div class="board-plates">{plates}</div>}
      <div class="board-main">{children}</div>
      <div class="board-dock">{dock}</div>
      {aside && <div class="board-aside">{aside}</div>}
    </main>
  );
}
