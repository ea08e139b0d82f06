import type { SVGAttributes } from "preact";

/**
 * What `import fox from "icon:fluent-emoji-flat/fox"` gives: a drawing inside the importing chunk. For art
 * that is seldom all needed, `"picture:SET/NAME"` gives the address of an SVG file instead.
 */
export interface Drawing {
  body: string;
  box: string;
}

/** Draws a decoration, 1em square unless styled. It can also be placed inside another SVG, by x and y. */
export function Icon({ of, ...rest }: { of: Drawing } & SVGAttributes<SVGSVGElement>) {
  return (
    <svg
      viewBox={of.box}
      width="1em"
      height="1em"
      aria-hidden="true"
      {...rest}
      dangerouslySetInnerHTML={{ __html: of.body }}
    />
  );
}
