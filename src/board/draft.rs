//! A board's text, changed the way a person would change it: comments, order and spelling stay.

use std::sync::Arc;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::Scalar;
use super::folds::{self, Part, Run};
use crate::words::Card;

/// A shorter text is parsed whole.
const LEAST_FOLDED_BYTES: usize = 20_000;
/// An edit may touch this many cards on either side of its own, or their comments.
const REACH: usize = 2;

#[derive(Clone, Default)]
pub struct Draft {
    document: DocumentMut,
    has_crlf: bool,
    /// The cards that are folded away, and the key of the entries that stand for them.
    runs: Vec<Run>,
    mark: String,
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
    let text = value.as_str().map(|text| Scalar::Text(text.to_owned()));
    text.or(value.as_integer().map(Scalar::Integer))
        .or(value.as_float().map(Scalar::Number))
        .or(value.as_bool().map(Scalar::Boolean))
}

fn value_of(scalar: &Scalar) -> Value {
    match scalar {
        Scalar::Integer(number) => (*number).into(),
        Scalar::Number(number) => (*number).into(),
        Scalar::Boolean(truth) => (*truth).into(),
        Scalar::Text(text) => text.into(),
    }
}

fn texts_of(table: &Table, key: &str) -> Vec<String> {
    let values = get(table, key).and_then(Item::as_value).into_iter();
    let each = values.flat_map(|value| value.as_array().map_or(vec![value], |list| list.iter().collect()));
    each.filter_map(scalar_of)
        .map(|scalar| scalar.to_string().trim().to_owned())
        .filter(|text| !text.is_empty())
        .collect()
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
        ..Card::default()
    }
}

/// A pinned card stays in sight, since pinning another may move it.
fn cards_to_fold(text: &str) -> Option<Vec<Arc<Card>>> {
    let draft = Draft::parse(text).filter(|draft| draft.document.len() == 1)?;
    Some(draft.cards()).filter(|cards| cards.iter().all(|card| card.square.is_none()))
}

impl Draft {
    /// None when it is not TOML.
    pub fn parse(text: &str) -> Option<Draft> {
        let mut document: DocumentMut = text.replace("\r\n", "\n").parse().ok()?;
        // Entries written in braces are edited, and then saved, in the long form.
        for (mut key, item) in document.iter_mut() {
            if item.is_value()
                && let Some(long) = item
                    .clone()
                    .into_array_of_tables()
                    .ok()
                    .map(Item::ArrayOfTables)
                    .or_else(|| item.clone().into_table().ok().map(Item::Table))
            {
                *item = long;
                key.leaf_decor_mut().clear();
            }
        }
        Some(Draft { document, has_crlf: text.contains("\r\n"), ..Draft::default() })
    }

    /// Reads again only the cards that `earlier` does not have. To edit one, see [`Draft::opened_around`].
    pub fn parse_folded(text: &str, earlier: Option<&Draft>) -> Option<Draft> {
        if text.len() < LEAST_FOLDED_BYTES {
            return Draft::parse(text);
        }
        let known: Vec<_> = earlier.into_iter().flat_map(|draft| &draft.runs).flat_map(|run| &run.folds).collect();
        let plain = text.contains('\r').then(|| text.replace("\r\n", "\n"));
        let has_crlf = plain.as_ref().is_some_and(|plain| plain.len() < text.len());
        let parts = folds::cut(plain.as_deref().unwrap_or(text), &known, cards_to_fold);
        let mark = format!("folded-{}", crc32fast::hash(text.as_bytes()));
        Draft::of_parts(&parts, mark, has_crlf).or_else(|| Draft::parse(text))
    }

    /// None too if a fold was not made of cards after all, as inside a long text.
    fn of_parts(parts: &[Part], mark: String, has_crlf: bool) -> Option<Draft> {
        let (short, runs) = folds::shorten(parts, &mark);
        let draft = Draft::parse(&short)?;
        let marked = draft.entries("cards").enumerate().filter(|(_, entry)| entry.contains_key(&mark));
        let places: Vec<usize> = marked.map(|(place, _)| place).collect();
        let runs = (places.len() == runs.len()).then_some(runs)?;
        let runs = places.into_iter().zip(runs).map(|(place, folds)| Run { place, folds }).collect();
        Some(Draft { runs, mark, has_crlf, ..draft })
    }

    fn parts(&self) -> Vec<Part> {
        folds::lengthen(&self.document.to_string(), &self.mark, &self.runs)
    }

    /// A copy in which that card can be changed, moved or removed.
    pub fn opened_around(&self, index: usize) -> Option<Draft> {
        let mut are_near = Vec::new();
        for run in &self.runs {
            let mut first = folds::index_at(run.place, &self.runs);
            for fold in &run.folds {
                are_near.push(first <= index + REACH && index < first + fold.cards.len() + REACH);
                first += fold.cards.len();
            }
        }
        if !are_near.contains(&true) {
            return Some(self.clone());
        }
        let mut parts = self.parts();
        for (part, is_near) in parts.iter_mut().filter(|part| matches!(part, Part::Folded(_))).zip(are_near) {
            if is_near {
                *part = Part::Open(part.text().into());
            }
        }
        Draft::of_parts(&parts, self.mark.clone(), self.has_crlf)
    }

    #[cfg(test)]
    pub fn folded_card_count(&self) -> usize {
        self.runs.iter().map(Run::card_count).sum()
    }

    fn runs_in(&self, list: &str) -> &[Run] {
        if list == "cards" { &self.runs } else { &[] }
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
        let text = self.parts().iter().map(Part::text).collect::<Vec<_>>().concat();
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
        // Above the cards.
        new.set_position(Some(0));
        if let Some(options) = self.document.entry(&key).or_insert(Item::Table(new)).as_table_mut() {
            set(options, name, value.map(value_of));
        }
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

    /// As they are written, without the ways of answering and marking that a card may have of its own.
    pub fn cards(&self) -> Vec<Arc<Card>> {
        let mut runs = self.runs.iter().peekable();
        let mut cards = Vec::new();
        for (place, entry) in self.entries("cards").enumerate() {
            match runs.next_if(|run| run.place == place) {
                Some(run) => run.folds.iter().for_each(|fold| cards.extend_from_slice(&fold.cards)),
                None => cards.push(Arc::new(card_of(entry))),
            }
        }
        cards
    }

    /// In place of its `words`. It may be asked twice, before the board has been read again.
    pub fn adopt(&mut self, listed: &[Card]) {
        if self.get("words").is_some() {
            self.set("words", None);
            for card in listed {
                self.add_card(card);
            }
        }
    }

    pub fn add_card(&mut self, card: &Card) {
        let Some(index) = self.add_entry("cards") else { return };
        let card = &card.as_written();
        let texts = [("verb", &card.verb), ("prompt", &card.prompt), ("picture", &card.picture)];

        for (key, text) in texts {
            self.set_field("cards", index, key, text.clone().map(Scalar::Text).as_ref());
        }
        self.set_answers(index, &card.answers);
        self.set_texts(index, "gaps", &card.gaps);
        for (key, text) in [("note", &card.note), ("instruction", &card.instruction), ("audio", &card.audio)] {
            self.set_field("cards", index, key, text.clone().map(Scalar::Text).as_ref());
        }
        self.set_texts(index, "choices", &card.choices);
        self.set_texts(index, "tags", &card.tags);
    }

    pub fn set_texts(&mut self, card: usize, key: &str, texts: &[String]) {
        self.set_value("cards", card, key, (!texts.is_empty()).then(|| texts.iter().collect()));
    }

    pub fn set_answers(&mut self, card: usize, answers: &[String]) {
        let value = if answers.len() > 1 { Some(answers.iter().collect()) } else { answers.first().map(Value::from) };
        self.set_value("cards", card, "answer", value);
    }

    /// At the end of the list. Returns its place.
    pub fn add_entry(&mut self, list: &str) -> Option<usize> {
        let entries = self.entries_mut(list)?;
        entries.push(Table::new());
        Some(folds::index_at(entries.len() - 1, self.runs_in(list)))
    }

    pub fn find_entry(&self, list: &str, key: &str, value: &Scalar) -> Option<usize> {
        let has_it = |entry| get(entry, key).and_then(Item::as_value).and_then(scalar_of).as_ref() == Some(value);
        Some(folds::index_at(self.entries(list).position(has_it)?, self.runs_in(list)))
    }

    pub fn field(&self, list: &str, index: usize, key: &str) -> Option<Scalar> {
        let place = folds::place_of(index, self.runs_in(list))?;
        scalar_of(get(self.entries(list).nth(place)?, key)?.as_value()?)
    }

    pub fn set_field(&mut self, list: &str, index: usize, key: &str, value: Option<&Scalar>) {
        self.set_value(list, index, key, value.map(value_of));
    }

    fn set_value(&mut self, list: &str, index: usize, key: &str, value: Option<Value>) {
        let place = folds::place_of(index, self.runs_in(list));
        if let Some(entry) = self.entries_mut(list).and_then(|entries| entries.get_mut(place?)) {
            set(entry, key, value);
        }
    }

    /// The comments above it may be about the whole list, so they stay.
    pub fn remove_entry(&mut self, list: &str, index: usize) {
        let Some(index) = folds::place_of(index, self.runs_in(list)) else { return };
        for run in self.runs.iter_mut().filter(|run| list == "cards" && run.place > index) {
            run.place -= 1;
        }
        let Some(entries) = self.entries_mut(list).filter(|entries| index < entries.len()) else { return };
        let above =
            |table: &Table| table.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or("\n").to_owned();
        let comments = Some(above(&entries.remove(index))).filter(|above| above.contains('#'));
        match (comments, entries.get_mut(index)) {
            (Some(comments), Some(next)) => {
                let prefix = comments + above(next).trim_start();
                next.decor_mut().set_prefix(prefix);
            }
            (Some(comments), None) => {
                let trailing = comments + self.document.trailing().as_str().unwrap_or_default();
                self.document.set_trailing(trailing);
            }
            (None, _) => {}
        }
    }

    /// With the next one. Comments go with their entry, but for those above the first.
    pub fn swap_down(&mut self, list: &str, index: usize) {
        let Some(index) = folds::place_of(index, self.runs_in(list)) else { return };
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
    }
}

#[cfg(test)]
mod tests {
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
            Draft::parse(text).unwrap().cards().into_iter().filter_map(|card| card.prompt.clone()).collect::<String>()
        };
        let (moved, removed) =
            (after(BOARD, |draft| draft.swap_down("cards", 0)), after(BOARD, |draft| draft.remove_entry("cards", 0)));
        assert!(prompts(&moved) == "ba" && moved.matches('#').count() == 5, "{moved}");
        assert!(prompts(&removed) == "b" && removed.contains("# Cards\n# Hard"), "{removed}");
    }

    #[test]
    fn any_text_reads_back_as_it_was_and_braces_can_be_edited() {
        let card = Card::of("=1+1 <b> \"a\" 'b' \\n # [x]", "l’été \u{1} '''");
        assert_eq!(Draft::parse(&Draft::new("t", [card.clone()]).text()).unwrap().cards(), [Arc::new(card.clone())]);
        let edited = after("cards = [{ prompt = 'a' }]\noptions = { dice = 1 }", |draft| draft.add_card(&card));
        let read = Draft::parse(&edited).unwrap();
        assert!(read.cards().len() == 2 && read.option("dice") == Some(Scalar::Integer(1)), "{edited}");
    }
}
