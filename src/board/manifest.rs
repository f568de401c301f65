//! A game's `game.toml`: its name, its players, and the options and lists that its boards may have.

use std::collections::BTreeMap;

use super::cards::CARD_KEYS;
use super::quiz_options::{QUIZ_OPTIONS, RESERVED, RETIRED_OPTION};
use super::setting::{defaults, names, values_in};
use super::{BOARD_KEYS, Board, Kind, Scalar, Setting, Values};
use crate::document::{Document, Entry, Fields, Node, Value};
use crate::i18n::{Phrase, phrase};
use crate::problem::suggestion;

const API: i64 = 1;
const MANIFEST_KEYS: [&str; 27] = [
    "api",
    "name",
    "icon",
    "author",
    "version",
    "description",
    "players",
    "undo",
    "graded",
    "upright",
    "needs",
    "good_for",
    "cards",
    "needs_board",
    "board_script",
    "only_if_drawn",
    "min_answers",
    "min_texts",
    "rank",
    "length_option",
    "host_options",
    "options",
    "presets",
    "short_lists",
    "lists",
    "card_fields",
    "pace",
];

/// An entry of a list that has a map may say where it lies, from 0 to 1 across that picture and down it.
pub const PLACE_KEYS: [&str; 2] = ["x", "y"];
/// A theme has this many seat colours.
pub const MOST_SEATS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub name: Phrase,
    pub icon: Option<String>,
    pub seats: Seats,
    pub undo: bool,
    /// The manifest may say whether the share of right answers in this game is a fair grade.
    pub graded: Option<bool>,
    /// The view lays itself out on an upright phone.
    pub is_upright: bool,
    pub needs: Option<Company>,
    /// A planned lesson may use the game for these.
    pub good_for: Vec<GoodFor>,
    /// The manifest may say whether the game has a use for cards.
    pub cards: Option<bool>,
    /// Without a board of the user's the game plays one of its own, or else the host's default.
    pub needs_a_board: bool,
    pub takes_a_script: bool,
    /// Of this folder, a page takes only the pictures that its first view draws.
    pub only_if_drawn: Option<String>,
    /// This many of a board's cards must have an answer, if it has any card.
    pub min_answers: usize,
    pub min_texts: usize,
    /// Games come in this order in the launcher, then by name.
    pub rank: i64,
    /// This whole-number option makes a match shorter as it goes down.
    pub length_option: Option<Setting>,
    /// The game's own options come before the host's.
    pub options: Vec<Setting>,
    /// The manifest may say which of the host's options the game honours.
    pub host_options: Option<Vec<String>>,
    pub lists: Vec<List>,
    pub card_fields: Vec<Setting>,
    /// A class takes this many seconds from each move to its next press.
    pub pace: BTreeMap<String, f64>,
    presets: BTreeMap<String, Values>,
    /// A new board of at most this many cards starts with these options.
    short_lists: BTreeMap<usize, Values>,
}

/// What a game may need that a pupil alone with a page has not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    Class,
    Devices,
}

impl Company {
    fn declared(document: &Document, fields: Fields) -> Option<Company> {
        match fields.spanned("needs", Document::words)? {
            (_, name) if name == "class" => Some(Company::Class),
            (_, name) if name == "devices" => Some(Company::Devices),
            (at, name) => {
                document.report(at, format!("`needs` is \"class\" or \"devices\", not \"{name}\".").into());
                None
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoodFor {
    Recognising,
    Producing,
    /// The whole class answers at once.
    Everyone,
}

impl GoodFor {
    fn declared(document: &Document, fields: Fields) -> Vec<GoodFor> {
        let Some((at, names)) = fields.spanned("good_for", Document::texts) else { return Vec::new() };
        let read = |name: &String| match name.as_str() {
            "recognising" | "recognizing" => Some(GoodFor::Recognising),
            "producing" => Some(GoodFor::Producing),
            "everyone" => Some(GoodFor::Everyone),
            _ => {
                let message =
                    format!("`good_for` lists \"recognising\", \"producing\" or \"everyone\", not \"{name}\".");
                document.report(at, message.into());
                None
            }
        };
        names.iter().filter_map(read).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Seats {
    pub min: usize,
    pub max: usize,
    pub default: usize,
    /// The manifest has a `players`.
    pub are_declared: bool,
    pub names: Vec<String>,
    /// Players choose from these, and have one at first, instead of a plain pawn.
    pub pictures: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct List {
    pub name: String,
    pub label: Phrase,
    /// No two entries may have the same value in this field.
    pub key: Option<String>,
    pub fields: Vec<Setting>,
    /// The entries may be placed on the picture that this option names.
    pub map: Option<String>,
}

impl Manifest {
    /// Problems are reported to the document.
    pub fn read(document: &Document, id: &str) -> Manifest {
        if !document.is_readable_version("api", API) {
            return Manifest::default();
        }
        let fields = document.top().allow(&MANIFEST_KEYS);
        if document.is_clean() {
            fields.require("api", &API.to_string());
        }
        let mut options = declarations(fields.table("options"));
        for reserved in options.iter().filter(|option| names(&QUIZ_OPTIONS[..RESERVED]).contains(&&*option.name)) {
            let message = format!("The option `{}` is the host's own. Give yours another name.", reserved.name);
            document.report(fields.table("options").table(&reserved.name).at, message.into());
        }
        let hosts: Vec<Setting> =
            QUIZ_OPTIONS.iter().filter(|host| !names(&options).contains(&&*host.name)).cloned().collect();
        options.extend(hosts);
        let allowed = [names(&options), vec![RETIRED_OPTION]].concat();
        let read_preset =
            |(name, preset): (&str, Fields)| (name.to_owned(), values_in(&options, preset.allow(&allowed)));
        let presets: BTreeMap<_, _> = sections(fields.table("presets")).map(read_preset).collect();
        let mut short_lists = BTreeMap::new();
        for (most, table) in sections(fields.table("short_lists")) {
            match most.parse() {
                Ok(most) => _ = short_lists.insert(most, read_preset(("", table)).1),
                Err(_) => document.report(table.at, format!("`{most}` must be a number of cards, such as 20.").into()),
            }
        }
        if !presets.is_empty() && !names(&options).contains(&"preset") {
            let values = sections(fields.table("presets")).map(|(name, _)| (name, name.into())).collect();
            options.insert(0, Setting::choice("preset", phrase!("option-preset"), values));
        }
        let mut length_option = None;
        if let Some((at, name)) = fields.spanned("length_option", Document::words) {
            length_option = options.iter().find(|option| option.name == name).cloned();
            let is_a_range = |it: &Setting| it.kind == Kind::Integer && it.min.is_some() && it.max.is_some();
            if !length_option.as_ref().is_some_and(is_a_range) {
                let message = format!("`{name}` must be an option of type `integer`, with a `min` and a `max`.");
                document.report(at, message.into());
            }
        }
        let host_options = fields.spanned("host_options", Document::texts);
        let known = names(&*QUIZ_OPTIONS);
        if let Some((at, listed)) = &host_options
            && let Some(name) = listed.iter().find(|name| !known.contains(&name.as_str()) && *name != RETIRED_OPTION)
        {
            document.report(*at, Phrase::from(format!("The host has no option `{name}`.")) + suggestion(name, &known));
        }
        let card_fields = declarations(fields.table("card_fields"));
        for taken in card_fields.iter().filter(|field| CARD_KEYS.contains(&&*field.name.to_ascii_lowercase())) {
            let message = format!("Every card already has `{}`. Give this field another name.", taken.name);
            document.report(fields.table("card_fields").table(&taken.name).at, message.into());
        }
        let pace = fields.table("pace");
        let seconds = |name: &String| Some((name.clone(), pace.get(name, Document::number)?.clamp(0.0, 600.0)));
        Manifest {
            name: fields.get("name", Document::phrase).unwrap_or(id.into()),
            icon: fields.get("icon", Document::words),
            seats: seats(fields),
            undo: fields.get("undo", Document::boolean).unwrap_or(true),
            graded: fields.get("graded", Document::boolean),
            is_upright: fields.get("upright", Document::boolean).unwrap_or(false),
            needs: Company::declared(document, fields),
            good_for: GoodFor::declared(document, fields),
            cards: fields.get("cards", Document::boolean),
            needs_a_board: fields.get("needs_board", Document::boolean).unwrap_or(false),
            card_fields,
            takes_a_script: fields.get("board_script", Document::boolean).unwrap_or(false),
            only_if_drawn: fields.get("only_if_drawn", Document::words),
            min_answers: fields.get("min_answers", Document::integer).unwrap_or(0).max(0) as usize,
            min_texts: fields.get("min_texts", Document::integer).unwrap_or(0).max(0) as usize,
            rank: fields.get("rank", Document::integer).unwrap_or(100),
            length_option,
            host_options: host_options.map(|(_, names)| names),
            lists: sections(fields.table("lists")).map(|(name, list)| List::declared(name, list, &options)).collect(),
            pace: pace.entries.iter().filter_map(|entry| seconds(&entry.key)).collect(),
            options,
            presets,
            short_lists,
        }
    }

    /// An option's value is its default, then the preset's, the board's, and the one chosen for this match.
    pub fn resolve(&self, board: &Values, chosen: &Values) -> Values {
        let mut values = defaults(&self.options);
        let preset = [chosen, board, &values].into_iter().find_map(|layer| layer.get("preset"));
        let preset = preset.and_then(|name| self.preset(name));
        for layer in preset.into_iter().chain([board, chosen]) {
            values.extend(layer.clone());
        }
        values
    }

    /// Returns why this game cannot play that board's cards.
    pub fn shortage(&self, board: &Board) -> Option<Phrase> {
        if board.prose.texts.len() < self.min_texts {
            return Some(phrase!("board-too-few-texts", needed = self.min_texts));
        }
        let needed = self.min_answers;
        let found = board.cards.iter().filter(|card| !card.answers.is_empty() && !card.removed).count();
        (!board.cards.is_empty() && found < needed).then(|| phrase!("board-too-few-cards", needed, found))
    }

    pub fn options_for_a_new_board(&self, cards: usize) -> Values {
        let shortest = self.short_lists.range(cards..).next().filter(|_| cards > 0);
        shortest.map(|(_, options)| options.clone()).unwrap_or_default()
    }

    pub fn preset(&self, name: &Scalar) -> Option<&Values> {
        self.presets.get(name.as_text()?)
    }

    /// Reads options that are given as text, on the command line or in a test.
    pub fn parse_options(&self, given: &[(String, String)]) -> Result<Values, Phrase> {
        let mut values = Values::new();
        for (name, text) in given {
            match self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name.trim())) {
                Some(option) => _ = values.insert(option.name.clone(), option.parse(text)?),
                None if name == RETIRED_OPTION => {}
                None => return Err(phrase!("option-unknown", name) + suggestion(name, &names(&self.options))),
            }
        }
        Ok(values)
    }
}

fn sections<'a>(table: Fields<'a>) -> impl Iterator<Item = (&'a str, Fields<'a>)> {
    table.entries.iter().map(move |entry| (entry.key.as_str(), table.table(&entry.key)))
}

fn declarations(table: Fields) -> Vec<Setting> {
    let declared = |entry: &Entry| {
        if !matches!(entry.node.value, Value::Table(_) | Value::Unreadable) {
            let name = &entry.key;
            let message = format!("`{name}` needs a declaration, as in {name} = {{ type = \"integer\", default = 5 }}");
            table.document.report(entry.node.at, message.into());
            return None;
        }
        Setting::declared(&entry.key, table.table(&entry.key))
    };
    table.entries.iter().filter_map(declared).collect()
}

fn seats(top: Fields) -> Seats {
    if let Some(Node { value: Value::Integer(count @ 1..=8), .. }) = top.entry("players").map(|entry| &entry.node) {
        let count = *count as usize;
        return Seats { min: count, max: count, default: count, ..Seats::default() };
    }
    let fields = top.table("players").allow(&["min", "max", "default", "names", "pictures"]);
    let count = |key: &str| fields.get(key, Document::integer).map(|count| usize::try_from(count).unwrap_or(0));
    let min = count("min").unwrap_or(1);
    let max = count("max").unwrap_or(MOST_SEATS);
    let default = count("default").unwrap_or(min.max(2).min(max));
    if ![1, min, default, max, MOST_SEATS].is_sorted() {
        let message = format!("`players` needs min, default and max in that order, from 1 to {MOST_SEATS}.");
        fields.document.report(fields.at, message.into());
    }
    let texts = |key| fields.get(key, Document::texts).unwrap_or_default();
    Seats {
        min,
        max,
        default,
        are_declared: top.entry("players").is_some(),
        names: texts("names"),
        pictures: texts("pictures"),
    }
}

impl List {
    fn declared(name: &str, list: Fields, options: &[Setting]) -> List {
        let list = list.allow(&["label", "key", "fields", "map"]);
        if BOARD_KEYS.contains(&name) {
            let message = format!("Every board already has `{name}`. Give this list another name.");
            list.document.report(list.at, message.into());
        }
        let mut fields = declarations(list.table("fields"));
        let key = list.spanned("key", Document::words);
        if let Some((at, key)) = key.as_ref().filter(|(_, key)| !names(&fields).contains(&key.as_str())) {
            let message = Phrase::from(format!("This list has no field `{key}`."));
            list.document.report(*at, message + suggestion(key, &names(&fields)));
        }
        let map = list.spanned("map", Document::words);
        if let Some((at, option)) = &map {
            if key.is_none() || !options.iter().any(|known| known.name == *option && known.kind == Kind::Picture) {
                let message =
                    format!("`{option}` must be an option of type `picture`, and the list must have a `key`.");
                list.document.report(*at, message.into());
            }
            let share = Setting { kind: Kind::Number, min: Some(0.0), max: Some(1.0), ..Setting::default() };
            fields.extend(PLACE_KEYS.map(|name| Setting { name: name.into(), label: name.into(), ..share.clone() }));
        }
        let label = list.get("label", Document::phrase).unwrap_or(name.into());
        List { name: name.to_owned(), label, key: key.map(|(_, key)| key), fields, map: map.map(|(_, option)| option) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Manifest, Vec<String>) {
        let document = Document::parse("game.toml", text.as_bytes());
        let manifest = Manifest::read(&document, "pig");
        (manifest, document.problems().iter().map(|p| format!("{}: {}", p.line, p.message.english())).collect())
    }

    #[test]
    fn the_last_layer_to_set_an_option_wins() {
        let (manifest, problems) =
            read("api = 1\n[options.goal]\ntype = 'integer'\ndefault = 50\n[presets.short]\ngoal = 20");
        assert_eq!(problems, [""; 0]);
        let given = |pairs: &[(&str, &str)]| {
            manifest.parse_options(&pairs.iter().map(|&(a, b)| (a.into(), b.into())).collect::<Vec<_>>()).unwrap()
        };
        let goal = |board: &[_], chosen: &[_]| manifest.resolve(&given(board), &given(chosen))["goal"].to_string();
        assert_eq!(goal(&[], &[]), "50");
        assert_eq!(goal(&[("preset", "Short")], &[]), "20");
        assert_eq!(goal(&[("goal", "30")], &[("preset", "short")]), "30");
        assert_eq!(goal(&[("goal", "30")], &[("goal", "40")]), "40");
    }

    #[test]
    fn a_broken_manifest_gets_every_problem() {
        let (_, problems) =
            read("api = 1\nplayers = { min = 3, max = 2 }\n[options.goal]\ntype = 'int'\n[presets.a]\ngoal = 1");
        assert_eq!(problems.len(), 3, "{problems:?}");
        assert!(problems[0].starts_with("2: `players` needs min, default and max"));
        assert_eq!(problems[1], "4: `type` cannot be `int`. Did you mean `integer`?");
    }

    #[test]
    fn a_newer_api_is_refused_alone() {
        let (_, problems) = read("api = 2\nnovelty = true");
        assert_eq!(
            problems,
            ["1: This file (api = 2) is for a newer Marelle; this one reads up to 1. Update Marelle."]
        );
    }
}
