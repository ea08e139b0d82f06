// The API's routes as types, read from the generated paths.
import type { paths } from "./api.gen";

type Method = "get" | "post" | "put" | "patch" | "delete";

/** A method and a path, such as "GET /tables/{id}". */
export type Route = {
  [P in keyof paths]: {
    [M in Method]: paths[P][M] extends { responses: unknown } ? `${Uppercase<M>} ${P}` : never;
  }[Method];
}[keyof paths];

type Operation<R extends Route> = R extends `${infer M} ${infer P extends keyof paths}`
  ? paths[P][Lowercase<M> & Method]
  : never;

type Part<R extends Route, In extends "path" | "query"> =
  Operation<R> extends { parameters: { [K in In]?: infer P } } ? P : never;
type OrAny<T> = [NonNullable<T>] extends [never] ? unknown : NonNullable<T>;

/** The values of a route's path and query, by name. */
export type Params<R extends Route> = OrAny<Part<R, "path">> & OrAny<Part<R, "query">> & object;

type Json<T> = T extends { content: { "application/json": infer J } } ? J : never;

/** The arguments that follow a route: its parameters and its body, as far as it has them. */
export type Arguments<R extends Route> =
  Operation<R> extends { requestBody: infer B }
    ? [params: Params<R>, body: Json<B>]
    : Operation<R> extends { requestBody?: never }
      ? object extends Params<R>
        ? [params?: Params<R>]
        : [params: Params<R>]
      : Operation<R> extends { requestBody?: infer B }
        ? [params: Params<R>, body?: Json<B>]
        : never;

/** What a route answers: JSON, a file, or nothing. */
export type Reply<R extends Route> =
  Operation<R> extends { responses: { 200: infer S } | { 201: infer S } }
    ? S extends { content: { "*/*": unknown } }
      ? Blob
      : Json<S>
    : undefined;

/** The routes that answer with a file. */
export type FileRoute = { [R in Route]: Reply<R> extends Blob ? R : never }[Route];
