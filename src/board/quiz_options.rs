//! The options that the host adds to every game: which cards are asked, and how they are answered and marked.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Board, Kind, Scalar, Setting, Values};
use crate::i18n::{Phrase, phrase};
use crate::problem::suggestion;
use crate::words::{Answering, Card, QuizRules, Tense, folded, persons_named};

/// A game may give its own option any name but these first ones, and then goes without the host's.
pub const RESERVED: usize = 3;

/// Files may still name this option, which the host no longer has. It is passed over, unless the game has its own.
pub const RETIRED_OPTION: &str = "review";

/// These say how verbs are asked, in any game that takes cards.
pub const VERB_OPTIONS: [&str; 4] = ["tenses", "conjugate", "persons", "negative"];
const CARDS_SAMPLED: usize = 40;

pub static QUIZ_OPTIONS: LazyLock<[Setting; 16]> = LazyLock::new(|| {
    let answering = Answering::NAMED.map(|(name, way)| (name, way.label())).to_vec();
    let accents = vec![("lenient", phrase!("option-accents-lenient")), ("strict", phrase!("option-accents-strict"))];
    let articles = vec![("lenient", phrase!("option-articles-lenient")), ("exact", phrase!("option-articles-exact"))];
    let direction = vec![
        ("forward", phrase!("option-direction-forward")),
        ("reverse", phrase!("option-direction-reverse")),
        ("both", phrase!("option-direction-both")),
    ];
    let of_kind = |name: &str, kind, label| Setting { name: name.into(), kind, label, ..Setting::default() };
    let switch = |name, label| Setting { default: Some(Scalar::Boolean(false)), ..of_kind(name, Kind::Boolean, label) };
    let duration = |name, label| Setting {
        min: Some(1.0),
        max: Some(600.0),
        step: Some(5.0),
        ..of_kind(name, Kind::Integer, label)
    };
    [
        Setting::choice("answering", phrase!("option-answering"), answering),
        Setting::choice("accents", phrase!("option-accents"), accents),
        Setting::choice("articles", phrase!("option-articles"), articles),
        Setting::choice("direction", phrase!("option-direction"), direction),
        of_kind("tags", Kind::Text, phrase!("option-tags")),
        duration("seconds", phrase!("option-seconds")),
        switch("help", phrase!("option-help")),
        switch("steal", phrase!("option-steal")),
        switch("everyone", phrase!("option-everyone")),
        switch("listen", phrase!("option-listen")),
        switch("brisk", phrase!("option-brisk")),
        duration("minutes", phrase!("option-minutes")),
        of_kind("tenses", Kind::Text, phrase!("option-tenses")),
        switch("conjugate", phrase!("option-conjugate")),
        of_kind("persons", Kind::Text, phrase!("option-persons")),
        switch("negative", phrase!("option-negative")),
    ]
    .map(|setting| Setting {
        with_cards: (setting.name != "minutes").then_some(true),
        is_the_hosts: true,
        default: setting.default.clone().or(setting.values.first().map(|(first, _)| Scalar::Text(first.clone()))),
        ..setting
    })
});

pub fn options_of_a_card() -> &'static [Setting] {
    &QUIZ_OPTIONS[..2]
}

#[derive(Clone)]
pub struct QuizOptions {
    pub rules: QuizRules,
    pub seconds: Option<f64>,
    pub help: bool,
    pub steal: bool,
    pub everyone: bool,
    pub listen: bool,
    pub brisk: bool,
    pub minutes: Option<f64>,
    pub tenses: Vec<Tense>,
    pub conjugates: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forward,
    Reverse,
    Both,
}

impl Board {
    pub fn quiz_options(&self, options: &Values) -> QuizOptions {
        let is_on = |name| self.is_on(options, name);
        QuizOptions {
            rules: quiz_rules(options),
            seconds: self.host_option(options, "seconds").and_then(Scalar::as_number),
            help: is_on("help"),
            steal: is_on("steal"),
            everyone: is_on("everyone"),
            listen: is_on("listen"),
            brisk: is_on("brisk"),
            minutes: self.host_option(options, "minutes").and_then(Scalar::as_number),
            tenses: self.tenses(options),
            conjugates: is_on("conjugate"),
        }
    }

    fn is_on(&self, options: &Values, name: &str) -> bool {
        self.host_option(options, name) == Some(&Scalar::Boolean(true))
    }

    /// Tells whether most of its answers are infinitives.
    pub fn can_be_conjugated(&self) -> bool {
        let sample = &self.cards[..self.cards.len().min(CARDS_SAMPLED)];
        2 * sample.iter().filter_map(Card::answer_as_a_verb).count() > sample.len()
    }

    fn tenses(&self, options: &Values) -> Vec<Tense> {
        let text = self.host_option(options, "tenses").and_then(Scalar::as_text);
        Tense::list(text.unwrap_or_default()).unwrap_or(vec![Tense::Present])
    }

    fn direction(&self, options: &Values) -> Direction {
        match self.host_option(options, "direction").and_then(Scalar::as_text) {
            Some("reverse") => Direction::Reverse,
            Some("both") => Direction::Both,
            _ => Direction::Forward,
        }
    }

    /// Returns an option's value, unless the game has its own option of that name.
    fn host_option<'a>(&self, options: &'a Values, name: &str) -> Option<&'a Scalar> {
        if self.is_the_hosts(name) { options.get(name) } else { None }
    }

    pub fn is_the_hosts(&self, option: &str) -> bool {
        QUIZ_OPTIONS.iter().any(|known| known.name == option) && !self.game_options.iter().any(|own| own == option)
    }

    /// Applies `tags`, the options of verbs, and `direction`. Each card keeps its number. Returns None when nothing changes.
    pub fn cards_as_played(&self, options: &Values) -> Option<Vec<Card>> {
        let tags = self.wanted_tags(options);
        let direction = self.direction(options);
        let tenses = self.tenses(options);
        let persons = self.host_option(options, "persons").and_then(Scalar::as_text).unwrap_or_default();
        let persons = persons_named(persons).unwrap_or_default();
        let [conjugates, is_negative] = ["conjugate", "negative"].map(|name| self.is_on(options, name));
        let changes_verbs = (tenses != [Tense::Present] || is_negative || !persons.is_empty()) && self.has_verbs();
        if tags.is_empty() && direction == Direction::Forward && !conjugates && !changes_verbs {
            return None;
        }
        let is_wanted = |card: &Card| tags.is_empty() || card.tags.iter().any(|tag| tags.contains(&folded(tag)));
        let as_played = |card: &Card| {
            let card = Card { removed: !is_wanted(card), ..card.clone() };
            let card = if conjugates { card.into_a_verb_card() } else { card };
            let card = if is_negative { card.in_the_negative() } else { card };
            let persons = if card.verb.is_some() { persons.clone() } else { Vec::new() };
            Card { persons, ..card }.in_tenses(&tenses)
        };
        let mut cards: Vec<Card> = self.cards.iter().map(as_played).collect();
        match direction {
            Direction::Forward => {}
            Direction::Reverse => cards = cards.into_iter().map(|card| card.reversed().unwrap_or(card)).collect(),
            Direction::Both => {
                let twins: Vec<Card> = cards.iter().filter_map(Card::reversed).collect();
                cards.extend(twins.into_iter().map(|twin| Card { square: None, ..twin }));
            }
        }
        Some(cards)
    }

    fn wanted_tags(&self, options: &Values) -> Vec<String> {
        let text = self.host_option(options, "tags").and_then(Scalar::as_text).unwrap_or_default();
        text.split([',', ';']).map(|tag| folded(tag.trim())).filter(|tag| !tag.is_empty()).collect()
    }

    pub fn tags(&self) -> Vec<&String> {
        self.cards.iter().flat_map(|card| &card.tags).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Finds an option that would do nothing: a slip in `tags`, or a `direction` or `tenses` that suits no card.
    pub fn idle_option(&self, options: &Values) -> Option<(&'static str, Phrase)> {
        let known = self.tags();
        let is_unknown = |tag: &&String| known.iter().all(|known| folded(known) != **tag);
        if let Some(tag) = self.wanted_tags(options).iter().find(is_unknown) {
            return Some(("tags", phrase!("option-unknown-tag", tag) + suggestion(tag, &known)));
        }
        let tenses = self.tenses(options);
        let has_no_form = |card: &Card| card.known_verb().is_some() && card.tenses_among(&tenses).is_empty();
        if !self.cards.is_empty() && self.cards.iter().all(has_no_form) {
            return Some(("tenses", phrase!("option-no-such-forms")));
        }
        let is_reverse = self.direction(options) == Direction::Reverse;
        let is_idle = is_reverse && !self.cards.is_empty() && self.cards.iter().all(|card| card.reversed().is_none());
        is_idle.then(|| ("direction", phrase!("option-cannot-reverse")))
    }
}

pub fn quiz_rules(options: &Values) -> QuizRules {
    let chosen = |name: &str| options.get(name).and_then(Scalar::as_text);
    let named = Answering::NAMED.into_iter().find(|(name, _)| chosen("answering") == Some(name));
    QuizRules {
        answering: named.map_or(Answering::Oral, |(_, way)| way),
        strict_accents: chosen("accents") == Some("strict"),
        exact_articles: chosen("articles") == Some("exact"),
    }
}
