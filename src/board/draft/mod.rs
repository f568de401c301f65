//! A board's text, changed the way a person would change it: comments, order and spelling stay.

mod prose;
mod steps;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{Board, Scalar};
use crate::words::Card;

#[derive(Clone, Default)]
pub struct Draft {
    document: DocumentMut,
    has_crlf: bool,
    /// Each edit updates only its own card here, so that it takes no longer on a long board.
    cards: Vec<Card>,
}

/// Keys match in any letter case, as they do when a board is read.
fn spelling(table: &Table, key: &str) -> String {
    table.iter().map(|(written, _)| written).find(|written| written.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

fn get<'a>(table: &'a Table, key: &str) -> Option<&'a Item> {
    table.get(&spelling(table, key))
}

/// A comment after the value stays with the new one.
fn set(table: &mut Table, key: &str, value: Option<Value>) {
    let key = spelling(table, key);
    match (value, table.get_mut(&key).and_then(Item::as_value_mut)) {
        (Some(mut value), Some(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (Some(value), None) => _ = table.insert(&key, value.into()),
        (None, _) => _ = table.remove(&key),
    }
}

fn scalar_of(value: &Value) -> Option<Scalar> {
    match value {
        Value::String(text) => Some(Scalar::Text(text.value().clone())),
        Value::Integer(number) => Some(Scalar::Integer(*number.value())),
        Value::Float(number) => Some(Scalar::Number(*number.value())),
        Value::Boolean(truth) => Some(Scalar::Boolean(*truth.value())),
        _ => None,
    }
}

fn value_of(scalar: &Scalar) -> Value {
    match scalar {
        Scalar::Integer(number) => (*number).into(),
        Scalar::Number(number) => (*number).into(),
        Scalar::Boolean(truth) => (*truth).into(),
        Scalar::Text(text) => text.into(),
    }
}

fn list_of(texts: &[String]) -> Option<Value> {
    if texts.is_empty() { None } else { Some(texts.iter().collect()) }
}

fn one_or_a_list_of(texts: &[String]) -> Option<Value> {
    if let [only] = texts { Some(only.into()) } else { list_of(texts) }
}

fn texts_of(table: &Table, key: &str) -> Vec<String> {
    let Some(value) = get(table, key).and_then(Item::as_value) else { return Vec::new() };
    let values = value.as_array().map_or(vec![value], |list| list.iter().collect());
    let texts = values.into_iter().filter_map(scalar_of).map(|scalar| scalar.to_string().trim().to_owned());
    texts.filter(|text| !text.is_empty()).collect()
}

fn card_of(table: &Table) -> Card {
    let text = |key| texts_of(table, key).into_iter().next();
    Card {
        prompt: text("prompt"),
        picture: text("picture"),
        answers: texts_of(table, "answer"),
        note: text("note"),
        audio: text("audio"),
        choices: texts_of(table, "choices"),
        tags: texts_of(table, "tags"),
        instruction: text("instruction"),
        square: get(table, "square").and_then(Item::as_integer),
        gaps: texts_of(table, "gaps"),
        verb: text("verb"),
        is_spelt_as_meant: get(table, "spelling").and_then(Item::as_bool) == Some(false),
        ..Card::default()
    }
}

/// Returns the `[table]` or the `[[list]]` that a value in braces stands for.
fn long_form(item: &Item) -> Option<Item> {
    match Item::Value(item.as_value()?.clone()).into_array_of_tables() {
        Ok(entries) => Some(Item::ArrayOfTables(entries)),
        Err(other) => other.into_table().ok().map(Item::Table),
    }
}

fn lines_above(table: &Table) -> &str {
    table.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or("\n")
}

impl Draft {
    pub fn parse(text: &str) -> Option<Draft> {
        let mut document: DocumentMut = text.replace("\r\n", "\n").parse().ok()?;
        // Entries written in braces are edited, and then saved, in the long form.
        for (mut key, item) in document.iter_mut() {
            if let Some(long) = long_form(item) {
                *item = long;
                key.leaf_decor_mut().clear();
            }
        }
        let mut draft = Draft { document, has_crlf: text.contains("\r\n"), cards: Vec::new() };
        draft.cards = draft.entries("cards").map(card_of).collect();
        Some(draft)
    }

    pub fn new(title: &str, cards: impl IntoIterator<Item = Card>) -> Draft {
        let mut draft = Draft::default();
        draft.set("format", Some(&Scalar::Integer(1)));
        draft.set("title", Some(&Scalar::Text(title.to_owned())));
        draft.set_option("brisk", Some(&Scalar::Boolean(true)));
        for card in cards {
            draft.add_card(&card);
        }
        draft
    }

    pub fn text(&self) -> String {
        let text = self.document.to_string();
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        texts_of(&self.document, key).into_iter().next()
    }

    pub fn set(&mut self, key: &str, value: Option<&Scalar>) {
        set(&mut self.document, key, value.map(value_of));
    }

    pub fn option(&self, name: &str) -> Option<Scalar> {
        let value = get(get(&self.document, "options")?.as_table()?, name)?.as_value()?;
        let listed = || Some(value.as_array()?.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", "));
        scalar_of(value).or_else(|| listed().map(Scalar::Text))
    }

    pub fn set_option(&mut self, name: &str, value: Option<&Scalar>) {
        let key = spelling(&self.document, "options");
        let mut new = Table::new();
        // A new section goes above the cards.
        new.set_position(Some(0));
        if let Some(options) = self.document.entry(&key).or_insert(Item::Table(new)).as_table_mut() {
            set(options, name, value.map(value_of));
        }
    }

    pub fn count(&self, list: &str) -> usize {
        self.entries(list).count()
    }

    fn entries(&self, list: &str) -> impl Iterator<Item = &Table> {
        get(&self.document, list).and_then(Item::as_array_of_tables).into_iter().flatten()
    }

    fn entries_mut(&mut self, list: &str) -> Option<&mut ArrayOfTables> {
        let key = spelling(&self.document, list);
        let item = self.document.entry(&key).or_insert(Item::None);
        if item.is_none() || item.as_array().is_some_and(Array::is_empty) {
            *item = Item::ArrayOfTables(ArrayOfTables::new());
        }
        item.as_array_of_tables_mut()
    }

    /// The cards are as written, without the ways of answering and marking that each may have of its own.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Replaces `words` with the cards of that list. A second call, before the board is loaded again, does nothing.
    pub fn adopt(&mut self, board: &Board) {
        if self.get("words").is_some() {
            self.set("words", None);
            for card in board.listed_cards() {
                self.add_card(card);
            }
            self.add_prose(&board.listed_prose);
        }
    }

    pub fn add_card(&mut self, card: &Card) {
        let Some(index) = self.add_entry("cards") else { return };
        let card = card.as_written();
        self.edit_entry("cards", index, |entry| {
            set(entry, "verb", card.verb_as_written().map(Value::from));
            set(entry, "prompt", card.prompt.map(Value::from));
            set(entry, "picture", card.picture.map(Value::from));
            set(entry, "answer", one_or_a_list_of(&card.answers));
            set(entry, "gaps", list_of(&card.gaps));
            set(entry, "teaches", card.teaches.map(Value::from));
            set(entry, "note", card.note.map(Value::from));
            set(entry, "instruction", card.instruction.map(Value::from));
            set(entry, "audio", card.audio.map(Value::from));
            set(entry, "choices", list_of(&card.choices));
            set(entry, "tags", list_of(&card.tags));
            set(entry, "spelling", card.is_spelt_as_meant.then(|| false.into()));
        });
    }

    pub fn set_texts(&mut self, card: usize, key: &str, texts: &[String]) {
        self.edit_entry("cards", card, |entry| set(entry, key, list_of(texts)));
    }

    pub fn set_answers(&mut self, card: usize, answers: &[String]) {
        self.edit_entry("cards", card, |entry| set(entry, "answer", one_or_a_list_of(answers)));
    }

    /// Adds an empty entry at the end of the list, and returns its index.
    pub fn add_entry(&mut self, list: &str) -> Option<usize> {
        let entries = self.entries_mut(list)?;
        let index = entries.len();
        let mut entry = Table::new();
        if index == 0 {
            // A new list goes at the end of the file.
            entry.set_position(Some(isize::MAX));
        }
        entries.push(entry);
        if list == "cards" {
            self.cards.push(Card::default());
        }
        Some(index)
    }

    pub fn find_entry(&self, list: &str, key: &str, value: &Scalar) -> Option<usize> {
        let has_it = |entry| get(entry, key).and_then(Item::as_value).and_then(scalar_of).as_ref() == Some(value);
        self.entries(list).position(has_it)
    }

    pub fn field(&self, list: &str, index: usize, key: &str) -> Option<Scalar> {
        scalar_of(get(self.entries(list).nth(index)?, key)?.as_value()?)
    }

    pub fn set_field(&mut self, list: &str, index: usize, key: &str, value: Option<&Scalar>) {
        self.edit_entry(list, index, |entry| set(entry, key, value.map(value_of)));
    }

    fn edit_entry(&mut self, list: &str, index: usize, edit: impl FnOnce(&mut Table)) {
        let Some(entry) = self.entries_mut(list).and_then(|entries| entries.get_mut(index)) else { return };
        edit(entry);
        if list == "cards" {
            self.cards[index] = card_of(entry);
        }
    }

    /// The comments above the entry may be about the whole list, so they stay.
    pub fn remove_entry(&mut self, list: &str, index: usize) {
        let Some(entries) = self.entries_mut(list).filter(|entries| entries.get(index).is_some()) else { return };
        let above = lines_above(&entries.remove(index)).to_owned();
        if above.contains('#') {
            if let Some(next) = entries.get_mut(index) {
                let prefix = above + lines_above(next).trim_start();
                next.decor_mut().set_prefix(prefix);
            } else {
                let trailing = above + self.document.trailing().as_str().unwrap_or_default();
                self.document.set_trailing(trailing);
            }
        }
        if list == "cards" {
            self.cards.remove(index);
        }
    }

    /// Swaps an entry with the next one. Comments go with their entry, but for those above the first.
    pub fn swap_down(&mut self, list: &str, index: usize) {
        let Some(entries) = self.entries_mut(list) else { return };
        let mut pair = entries.iter_mut().skip(index);
        let (Some(upper), Some(lower)) = (pair.next(), pair.next()) else { return };
        let places = (upper.position(), lower.position());
        std::mem::swap(upper, lower);
        upper.set_position(places.0);
        lower.set_position(places.1);
        if index == 0 {
            std::mem::swap(upper.decor_mut(), lower.decor_mut());
        }
        drop(pair);
        if list == "cards" {
            self.cards.swap(index, index + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const BOARD: &str = "# Mine\nTitle = 'A'  # short\n\n# Cards\n[[Cards]]\nprompt = 'a' # first\n\n[[squares]]\nat = 3\n\n# Hard\n[[Cards]]\nprompt = 'b'\n";

    fn after(text: &str, change: impl FnOnce(&mut Draft)) -> String {
        let mut draft = Draft::parse(text).unwrap();
        change(&mut draft);
        draft.text()
    }

    #[test]
    fn an_edit_changes_its_own_line_and_no_other() {
        let text = Scalar::Text("z".into());
        for board in [BOARD.to_owned(), BOARD.replace('\n', "\r\n")] {
            assert_eq!(after(&board, |_| {}), board);
            assert_eq!(after(&board, |draft| draft.set("title", Some(&text))), board.replace("'A'", "\"z\""));
            assert_eq!(
                after(&board, |draft| draft.set_field("cards", 0, "prompt", Some(&text))),
                board.replace("'a'", "\"z\"")
            );
        }
    }

    #[test]
    fn new_entries_go_where_a_person_would_put_them() {
        let added = after(BOARD, |draft| {
            draft.set_option("length", Some(&Scalar::Integer(40)));
            draft.add_card(&Card::of("c", "d"));
        });
        assert_eq!(
            added,
            BOARD.replace("\n# Cards", "\n[options]\nlength = 40\n\n# Cards")
                + "\n[[Cards]]\nprompt = \"c\"\nanswer = \"d\"\n"
        );
    }

    #[test]
    fn moving_and_removing_lose_no_comment() {
        let prompts = |text: &str| {
            Draft::parse(text).unwrap().cards().iter().filter_map(|card| card.prompt.clone()).collect::<String>()
        };
        let (moved, removed) =
            (after(BOARD, |draft| draft.swap_down("cards", 0)), after(BOARD, |draft| draft.remove_entry("cards", 0)));
        assert!(prompts(&moved) == "ba" && moved.matches('#').count() == 5, "{moved}");
        assert!(prompts(&removed) == "b" && removed.contains("# Cards\n# Hard"), "{removed}");
    }

    fn edit(draft: &mut Draft, kind: u8, index: usize) {
        let five = Scalar::Integer(5);
        match kind {
            0 => draft.set_field("cards", index, "note", Some(&Scalar::Text("[[cards]]\n".repeat(2)))),
            1 => draft.set_field("cards", index, "square", Some(&five)),
            2 => draft.remove_entry("cards", index),
            3 => draft.swap_down("cards", index),
            4 => draft.add_card(&Card::of(&format!("new {index}"), "neuf")),
            5 => draft.set_option("length", Some(&five)),
            6 => draft.remove_entry("squares", index),
            _ => _ = draft.add_entry("squares"),
        }
    }

    proptest! {
        #[test]
        fn a_draft_that_is_kept_agrees_with_one_that_is_read_again_after_each_edit(
            ending in prop::sample::select(&["\n", "\r\n"][..]),
            edits in prop::collection::vec((0..8_u8, 0..3_usize), 1..12),
        ) {
            let mut text = BOARD.replace('\n', ending);
            let mut kept = Draft::parse(&text).unwrap();
            for (kind, index) in edits {
                text = after(&text, |draft| edit(draft, kind, index));
                edit(&mut kept, kind, index);
                let written = kept.text();
                let values = |text: &str| text.to_lowercase().parse::<toml::Table>().unwrap();
                prop_assert_eq!(values(&written), values(&text));
                prop_assert_eq!(written.matches('#').count(), text.matches('#').count());
                prop_assert!(kept.cards() == Draft::parse(&written).unwrap().cards());
            }
        }
    }

    #[test]
    fn any_text_reads_back_as_it_was_and_braces_can_be_edited() {
        let card = Card::of("=1+1 <b> \"a\" 'b' \\n # [x]", "l’été \u{1} '''");
        assert_eq!(Draft::parse(&Draft::new("t", [card.clone()]).text()).unwrap().cards(), std::slice::from_ref(&card));
        let edited = after("cards = [{ prompt = 'a' }]\noptions = { dice = 1 }", |draft| draft.add_card(&card));
        let read = Draft::parse(&edited).unwrap();
        assert!(read.cards().len() == 2 && read.option("dice") == Some(Scalar::Integer(1)), "{edited}");
    }
}
