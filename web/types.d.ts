// The types that replies.d.ts, which `python3 -m tools.reply_types` writes, leaves to the page.

type Value = string | number | string[] | Message | null;
type Values = { [name: string]: Value };
type Message = [key: string, values: Values];
type EngineRequest = { type: string } & Record<string, unknown>;
type MedalKind = "gold" | "silver" | "bronze";
type Settings = TableView["settings"];
