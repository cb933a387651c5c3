// The types that replies.d.ts, which `python3 -m tools.reply_types` writes, leaves to the page.

type Value = string | number | string[] | Message | null;
type Values = { [name: string]: Value };
type Message = [key: string, values: Values];
type RequestType = keyof Requests;
/** `reads` is the page's own note, that a request changes no game. */
type Extras = Partial<Omit<Envelope, "type">> & { reads?: boolean };
type RequestOf<Type extends RequestType> = { type: Type } & Requests[Type] & Extras;
type EngineRequest = { [Type in RequestType]: RequestOf<Type> }[RequestType];
type ReplyTo<Type extends RequestType> = Reply<Answers[Type]>;
type MedalKind = "gold" | "silver" | "bronze";
type Settings = TableView["settings"];
/** Any request, to the code that only passes it on. */
type Stamped = { type: string; ticks: number } & Record<string, unknown>;
