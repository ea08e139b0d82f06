// Lists the features that source uses, by their paths in MDN's browser-compat-data, such as "css.selectors.has".
import { parse, walk } from "css-tree";
import ts from "typescript";

/** Where MDN files the CSS functions, apart from those directly under css.types. */
const functionGroups = ["color", "image", "gradient", "basic-shape", "filter-function", "transform-function"];

/**
 * Returns the paths that a compiled stylesheet may use. Most of them name no feature, and are harmless.
 * @param {string} css
 */
export function styleFeatures(css) {
  /** @type {Set<string>} */
  const found = new Set();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (this.atrulePrelude && this.atrule?.name === "supports") return;
    const property = this.declaration?.property;
    if (node.type === "Declaration") found.add(`css.properties.${node.property}`);
    if (node.type === "Identifier" && property) found.add(`css.properties.${property}.${node.name}`);
    if (node.type === "Dimension") found.add(`css.types.length.${node.unit}`);
    if (node.type === "Atrule") found.add(`css.at-rules.${node.name}`);
    if (node.type === "Feature") found.add(`css.at-rules.media.${node.name}`);
    if (node.type === "FeatureFunction")
      found.add("css.at-rules.container.style_queries_for_custom_properties");
    if (node.type === "NestingSelector") found.add("css.selectors.nesting");
    if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector")
      found.add(`css.selectors.${node.name}`);
    if (node.type !== "Function") return;
    found.add(`css.types.${node.name}`).add(`css.types.easing-function.${node.name}-function`);
    for (const group of functionGroups) found.add(`css.types.${group}.${node.name}`);
    const first = node.children.first;
    if (first?.type === "Identifier" && first.name === "from")
      found.add(`css.types.color.${node.name}.relative_syntax`);
  });
  return [...found];
}

/**
 * Returns the paths of the built-in objects and members that a source file may use. Its syntax needs no
 * check: esbuild compiles that for the oldest browsers.
 * @param {ts.Program} program
 * @param {ts.SourceFile} file
 */
export function scriptFeatures(program, file) {
  const checker = program.getTypeChecker();
  /** @type {Set<string>} */
  const found = new Set();

  /** @type {(type: ts.Type) => string[]} The names of a type and of those that it extends. */
  const lineage = (type) => [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];

  /** @param {ts.Identifier} node */
  function note(node) {
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const { parent, text: name } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      found.add(`api.${name}`).add(`api.Window.${name}`).add(`javascript.builtins.${name}`);
      return;
    }
    const owner = checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType());
    const declarer = ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : "";
    for (const type of [declarer, ...lineage(owner), parent.expression.getText()]) {
      const plain = type.replace(/^Readonly|Constructor$/g, "").replace(/^IteratorObject$/, "Iterator");
      found.add(`api.${plain}.${name}${type === parent.expression.getText() ? "_static" : ""}`);
      found.add(`javascript.builtins.${plain}.${name}`).add(`javascript.builtins.Intl.${plain}.${name}`);
    }
  }

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isIdentifier(node)) note(node);
    else if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  }
  visit(file);
  return [...found];
}
