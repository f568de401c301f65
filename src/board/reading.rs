//! Reads a board file against its game's manifest, keeping all that is sound and reporting all that is not.

use std::collections::HashMap;

use super::cards::{CARD_KEYS, read_card};
use super::manifest::{List, PLACE_KEYS};
use super::quiz_options::RETIRED_OPTION;
use super::setting::{names, values_in};
use super::{BOARD_KEYS, BUILDERS, Board, Kind, MOST_CARDS, Manifest, Place, STEPS, Setting, TEXTS, Values};
use crate::document::{Document, Fields, Value, original_name};
use crate::i18n::{Phrase, phrase};
use crate::words::Card;

const FORMAT: i64 = 1;
pub const FOLDER: &str = "folder";

/// Returns the board's `game`, and where it says so.
pub fn named_game(document: &Document) -> Option<(usize, String)> {
    document.top().spanned("game", Document::words)
}

#[derive(Clone, Copy)]
pub enum Author<'a> {
    ThisGame,
    /// That game's card fields are left aside, like its options and its lists.
    AnotherGame(&'a Manifest),
}

impl Board {
    pub fn read(document: &Document, manifest: &Manifest, author: Author) -> Board {
        let borrowed = matches!(author, Author::AnotherGame(_));
        let mut board =
            Board { source: Some(document.source.clone()), is_borrowed: borrowed, ..Board::absent(manifest) };
        if !document.is_readable_version("format", FORMAT) {
            return board;
        }
        let top = document.top();
        if top.entries.is_empty() && document.is_clean() {
            document.report(0, phrase!("board-empty"));
        }
        let advice = |key: &str| where_it_belongs(key, manifest);
        let lists: Vec<&str> = if borrowed {
            top.entries.iter().filter(|it| matches!(it.node.value, Value::List(_))).map(|it| &*it.key).collect()
        } else {
            manifest.lists.iter().map(|list| &*list.name).collect()
        };
        top.allow_or_advise(&[&BOARD_KEYS[..], &[BUILDERS, TEXTS, STEPS, FOLDER], &lists].concat(), advice);

        let file_stem = std::path::Path::new(&document.source.name).file_stem().unwrap_or_default();
        board.title = top.get("title", Document::words).unwrap_or_else(|| original_name(&file_stem.to_string_lossy()));
        board.words = top.spanned("words", Document::words);
        if !borrowed && let Some((at, script)) = top.spanned("script", Document::words) {
            if manifest.takes_a_script {
                board.script = Some((at, script));
            } else {
                document.report(at, phrase!("board-takes-no-script"));
            }
        }
        board.level = top.get("level", Document::words);
        board.is_spelt_as_meant = top.get("spelling", Document::boolean) == Some(false);
        board.instruction = top.get("instruction", Document::words);
        if let Some((at, icon)) = top.spanned("icon", Document::words) {
            board.pictures.push((at, icon.clone()));
            board.icon = Some(icon);
        }

        let options = top.table("options");
        let allowed = [names(&manifest.options), vec![RETIRED_OPTION]].concat();
        board.options = if borrowed {
            values_in(manifest.options.iter().filter(|option| option.is_the_hosts), options)
        } else {
            board.values(&manifest.options, options.allow_or_advise(&allowed, advice))
        };
        board.places.insert("options".into(), vec![Place::of(options)]);
        board.read_cards(&top.tables("cards"), manifest, author);
        let own_game = if let Author::AnotherGame(theirs) = author { theirs } else { manifest };
        board.read_prose(top, &own_game.lists.iter().map(|list| &*list.name).collect::<Vec<_>>());
        // A game may have a list of either name.
        let is_free = |key: &str| own_game.lists.iter().all(|list| list.name != key);
        if is_free(STEPS) {
            board.read_steps(&top.tables(STEPS));
        }
        board.folder = if is_free(FOLDER) { top.get(FOLDER, Document::words) } else { None };
        for list in &manifest.lists {
            let entries = if borrowed { Vec::new() } else { top.tables(&list.name) };
            board.read_list(list, &entries, advice);
        }
        board
    }

    fn read_cards(&mut self, entries: &[Fields], manifest: &Manifest, author: Author) {
        if let Some(excess) = entries.get(MOST_CARDS) {
            return excess.document.report(excess.at, phrase!("board-too-many-cards", most_cards = MOST_CARDS));
        }
        let (declared, allowed) = match author {
            Author::ThisGame => (&manifest.card_fields[..], names(&manifest.card_fields)),
            Author::AnotherGame(theirs) => (&[][..], names(&theirs.card_fields)),
        };
        let keys = [&CARD_KEYS[..], &["teaches"], &allowed].concat();
        for &fields in entries {
            let card = read_card(fields.allow_or_advise(&keys, |key| where_it_belongs(key, manifest)));
            // A game may have a card field of this name.
            let teaches = if allowed.contains(&"teaches") { None } else { fields.get("teaches", Document::words) };
            let card = Card { fields: self.values(declared, fields), teaches, ..card };
            for field in declared.iter().filter(|field| field.required) {
                fields.require(&field.name, &field.example());
            }
            self.pictures.extend(fields.entry("picture").map(|entry| entry.node.at).zip(card.picture.clone()));
            self.sounds.extend(fields.entry("audio").map(|entry| entry.node.at).zip(card.audio.clone()));
            self.cards.push(card);
        }
        self.places.insert("cards".into(), entries.iter().copied().map(Place::of).collect());
    }

    /// An entry with a problem is left out, so that the game's own check sees only what its manifest promises.
    fn read_list(&mut self, list: &List, entries: &[Fields], advice: impl Fn(&str) -> Option<Phrase>) {
        let mut kept = Vec::new();
        let mut places = Vec::new();
        let mut first_lines: HashMap<String, usize> = HashMap::new();
        for &fields in entries {
            let document = fields.document;
            let name = &list.name;
            let values = self.values(&list.fields, fields.allow_or_advise(&names(&list.fields), &advice));
            let is_the_key = |name: &String| list.key.as_ref() == Some(name);
            let is_of_its_place = |name: &String| list.map.is_some() && PLACE_KEYS.contains(&&**name);
            let has_a_place = values.keys().any(is_of_its_place);
            let is_only_a_place = has_a_place && values.keys().all(|name| is_the_key(name) || is_of_its_place(name));
            let is_needed = |field: &&Setting| {
                is_the_key(&field.name)
                    || (has_a_place && is_of_its_place(&field.name))
                    || (field.required && !is_only_a_place)
            };
            let needed = || list.fields.iter().filter(is_needed);
            for field in needed() {
                fields.require(&field.name, &field.example());
            }
            if let Some((key, value)) = list.key.as_ref().and_then(|key| Some((key, values.get(key)?))) {
                let at = fields.entry(key).map_or(fields.at, |entry| entry.node.at);
                if let Some(line) = first_lines.get(&value.to_string()) {
                    document.report(at, phrase!("board-entry-twice", name, key, value, line));
                    continue;
                }
                first_lines.insert(value.to_string(), document.source.line_number(at));
            }
            if !fields.has_problems() && needed().all(|field| values.contains_key(&field.name)) {
                kept.push(values);
                places.push(Place::of(fields));
            } else if !fields.has_problems() {
                document.report(fields.at, phrase!("board-value-missing"));
            }
        }
        self.lists.insert(list.name.clone(), kept);
        self.places.insert(list.name.clone(), places);
    }

    fn values(&mut self, settings: &[Setting], fields: Fields) -> Values {
        let mut values = Values::new();
        for setting in settings {
            let Some(entry) = fields.entry(&setting.name) else { continue };
            let value = match &entry.node.value {
                // With a script, an extensible choice takes any value, of which the game's own check is the judge.
                Value::Text(text) if setting.is_extensible && self.script.is_some() => {
                    setting.with_values([text.trim()]).value_in(fields)
                }
                _ => setting.value_in(fields),
            };
            let Some(value) = value else { continue };
            if setting.kind == Kind::Picture {
                self.pictures.push((entry.node.at, value.to_string()));
            }
            values.insert(setting.name.clone(), value);
        }
        values
    }
}

/// In TOML a key belongs to the last heading above it, which surprises everyone once.
fn where_it_belongs(key: &str, manifest: &Manifest) -> Option<Phrase> {
    let list = manifest.lists.iter().find(|list| names(&list.fields).contains(&key)).map(|list| list.name.as_str());
    let heading = if BOARD_KEYS[..9].contains(&key) {
        return Some(phrase!("board-move-to-the-top"));
    } else if names(&manifest.options).contains(&key) {
        "[options]".to_owned()
    } else {
        let is_a_cards = CARD_KEYS.contains(&key) || names(&manifest.card_fields).contains(&key);
        format!("[[{}]]", list.or(is_a_cards.then_some("cards"))?)
    };
    Some(phrase!("board-move-under", heading))
}
