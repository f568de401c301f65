//! The options that the host adds to every game: which cards are asked, and how they are answered and marked.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Board, Kind, Scalar, Setting, Values};
use crate::lang::{Phrase, phrase};
use crate::problem::suggestion;
use crate::words::{Answering, Card, QuizRules, folded};

/// A game may give its own option any name but these first ones, and then goes without the host's.
pub const RESERVED: usize = 3;

pub static QUIZ_OPTIONS: LazyLock<[Setting; 10]> = LazyLock::new(|| {
    let answering = vec![
        ("oral", phrase!("À l’oral", "Aloud")),
        ("typed", phrase!("Au clavier", "Typed")),
        ("choice", phrase!("Choix multiple", "Multiple choice")),
    ];
    let accents =
        vec![("lenient", phrase!("Oubli toléré", "Slips allowed")), ("strict", phrase!("Obligatoires", "Required"))];
    let articles = vec![
        ("lenient", phrase!("« le » ou « un »", "“le” or “un”")),
        ("exact", phrase!("Celui de la carte", "As on the card")),
    ];
    let direction = vec![
        ("forward", phrase!("Vers le français", "Into French")),
        ("reverse", phrase!("Depuis le français", "From French")),
        ("both", phrase!("Les deux", "Both")),
    ];
    let of_kind = |name: &str, kind, label| Setting { name: name.into(), kind, label, ..Setting::default() };
    let switch = |name, label| Setting { default: Some(Scalar::Boolean(false)), ..of_kind(name, Kind::Boolean, label) };
    let seconds = of_kind("seconds", Kind::Integer, phrase!("Secondes pour répondre", "Seconds to answer"));
    [
        Setting::choice("answering", phrase!("Réponses", "Answers"), answering),
        Setting::choice("accents", phrase!("Accents", "Accents"), accents),
        Setting::choice("articles", phrase!("Article", "Article"), articles),
        Setting::choice("direction", phrase!("Sens", "Direction"), direction),
        of_kind("tags", Kind::Text, phrase!("Seulement ces thèmes", "Only these tags")),
        Setting { min: Some(1.0), max: Some(600.0), step: Some(5.0), ..seconds },
        switch("help", phrase!("Indices : lettre, puis choix", "Help: a letter, then choices")),
        switch("steal", phrase!("Une autre équipe peut tenter", "Another team may try")),
        switch("everyone", phrase!("Tout le monde, sur ardoise", "Everyone, on slates")),
        switch("listen", phrase!("À l’écoute", "By ear")),
    ]
    .map(|setting| Setting {
        with_cards: Some(true),
        is_the_hosts: true,
        default: setting.default.clone().or(setting.values.first().map(|(first, _)| Scalar::Text(first.clone()))),
        ..setting
    })
});

impl Setting {
    /// One of the host's that most lessons do without.
    pub fn is_for_going_further(&self) -> bool {
        self.is_the_hosts && QUIZ_OPTIONS[RESERVED..].iter().any(|option| option.name == self.name)
    }
}

impl Board {
    /// Its value, unless the game has an option of its own by that name.
    pub fn host_option<'a>(&self, options: &'a Values, name: &str) -> Option<&'a Scalar> {
        options.get(name).filter(|_| self.is_the_hosts(name))
    }

    pub fn is_the_hosts(&self, option: &str) -> bool {
        QUIZ_OPTIONS.iter().any(|known| known.name == option) && !self.game_options.iter().any(|own| own == option)
    }

    /// Its cards under `tags` and `direction`, each keeping its number. None when that changes nothing.
    pub fn cards_as_played(&self, options: &Values) -> Option<Vec<Card>> {
        let (tags, direction) =
            (self.wanted_tags(options), self.host_option(options, "direction").and_then(Scalar::as_text));
        if tags.is_empty() && direction.is_none_or(|direction| direction == "forward") {
            return None;
        }
        let is_wanted = |card: &Card| tags.is_empty() || card.tags.iter().any(|tag| tags.contains(&folded(tag)));
        let mut cards: Vec<Card> =
            self.cards.iter().map(|card| Card { removed: !is_wanted(card), ..card.clone() }).collect();
        match direction {
            Some("reverse") => cards.iter_mut().for_each(|card| *card = card.reversed().unwrap_or(card.clone())),
            Some("both") => {
                let twins: Vec<Card> = cards.iter().filter_map(Card::reversed).collect();
                cards.extend(twins.into_iter().map(|twin| Card { square: None, ..twin }));
            }
            _ => {}
        }
        Some(cards)
    }

    fn wanted_tags(&self, options: &Values) -> Vec<String> {
        let text = self.host_option(options, "tags").and_then(Scalar::as_text).unwrap_or_default();
        text.split([',', ';']).map(|tag| folded(tag.trim())).filter(|tag| !tag.is_empty()).collect()
    }

    /// Each once, in order.
    pub fn tags(&self) -> Vec<&String> {
        self.cards.iter().flat_map(|card| &card.tags).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// An option that would pass unnoticed: a slip in `tags`, or a `direction` that changes no card.
    pub fn idle_option(&self, options: &Values) -> Option<(&'static str, Phrase)> {
        let known = self.tags();
        if let Some(tag) = self.wanted_tags(options).iter().find(|tag| known.iter().all(|known| folded(known) != **tag))
        {
            let message = phrase!("Aucune carte n’a le thème « {tag} ».", "No card has the tag `{tag}`.");
            return Some(("tags", message + suggestion(tag, &known)));
        }
        let is_reverse = self.host_option(options, "direction").and_then(Scalar::as_text) == Some("reverse");
        let is_idle = is_reverse && !self.cards.is_empty() && self.cards.iter().all(|card| card.reversed().is_none());
        is_idle.then(|| {
            (
                "direction",
                phrase!(
                    "Ces cartes ne se retournent pas : trous, photos ou tâches orales. Jouez vers le français.",
                    "These cards cannot be turned round: they are gaps, photos or open tasks. Play into French."
                ),
            )
        })
    }
}

pub fn quiz_rules(options: &Values) -> QuizRules {
    let chosen = |name: &str| options.get(name).and_then(Scalar::as_text);
    QuizRules {
        answering: match chosen("answering") {
            Some("typed") => Answering::Typed,
            Some("choice") => Answering::Choice,
            _ => Answering::Oral,
        },
        strict_accents: chosen("accents") == Some("strict"),
        exact_articles: chosen("articles") == Some("exact"),
    }
}
