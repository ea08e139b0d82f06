import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language";
import { Glyph } from "../kit/glyph";
import { pageUsed } from "../kit/used";
import { href, previousRoute } from "./route";
import { useTitle } from "./title";
import "./page.css";

/** The link out of a page. Given a route, it leads back to the page before, or else there. Given none, home. */
export function Back({ to = "" }: { to?: string }) {
  const label = to ? t("shell.back") : t("shell.home");
  return (
    <a
      class="button quiet"
      href={href(to && (previousRoute() ?? to))}
      rel={to ? "prev" : undefined}
      aria-label={label}
      title={label}
    >
      <Glyph name={to ? "back" : "home"} />
    </a>
  );
}

/** A page's heading. It takes the focus that the page before left behind, so that a screen reader starts here. */
export function Heading({ children }: { children: ComponentChildren }) {
  useEffect(() => {
    const arrived = pageUsed() && document.activeElement === document.body;
    if (arrived) document.querySelector("h1")?.focus({ preventScroll: true });
  }, []);
  return <h1 tabIndex={-1}>{children}</h1>;
}

interface PageProps {
  title: string;
  /** The route that the way back leads to; home by default. */
  back?: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** A page that scrolls, under a heading and a way back. */
export function Page({ title, back, wide, children }: PageProps) {
  useTitle(title);
  return (
    <main class={wide ? "page wide stack" : "page stack"}>
      <header class="page-head">
        <Back to={back} />
        <Heading>{title}</Heading>
      </header>
      {children}
    </main>
  );
}

interface NoticeProps {
  picture: string;
  title: string;
  detail?: string;
  children?: ComponentChildren;
}

/** A whole page for one message, such as a table that is not there. Without children it leads home. */
export function Notice({ picture, title, detail, children }: NoticeProps) {
  useTitle(title);
  return (
    <main class="notice">
      <img src={picture} alt="" />
      <Heading>{title}</Heading>
      {detail && <p>{detail}</p>}
      {children ?? (
        <a class="button primary large" href={href("")}>
          {t("shell.toGames")}
        </a>
      )}
    </main>
  );
}

/** Three hopping counters, which appear only if the wait is long enough to notice. */
export function Loading() {
  return (
    <div class="loading" role="status" aria-label={t("shell.loading")}>
      <i />
      <i />
      <i />
    </div>
  );
}
