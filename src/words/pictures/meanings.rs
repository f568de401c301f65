//! What the tables say that a French word or phrase may mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::english::Gloss;
use super::library::{Sense, senses};
use super::wording::{Wording, singular};
use crate::words::french::numbers::words;
use crate::words::french::small_words::{SUBJECTS, ends_like_an_infinitive};
use crate::words::french::verbs::present_forms;
use crate::words::shorthand::variants;
use crate::words::text::{replacements, without_accents};

/// After these, the picture of the thing itself is right: « je porte une jupe ».
const FRAMES: [&str; 16] = [
    "il y a",
    "je voudrais",
    "avoir",
    "être",
    "porter",
    "manger",
    "boire",
    "prendre",
    "aimer",
    "adorer",
    "acheter",
    "aller",
    "habiter",
    "à",
    "dans",
    "en",
];
const FEMININE_ENDINGS: &str = "nne>n tte>t lle>l sse>s ère>er euse>eux ve>f e>";
/// A woman is not shown by a man's picture.
const TOPICS_OF_PEOPLE: [&str; 3] = ["jobs", "family", "people"];
const LONGEST_PHRASE: usize = 120;

pub struct Entry {
    pub sense: Sense,
    pub wording: Wording,
    pub is_a_plural: bool,
}

static BY_KEY: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut entries: HashMap<String, Vec<Entry>> = HashMap::new();
    for sense in senses() {
        for french in sense.french() {
            let entry = Entry { sense, wording: Wording::of(french), is_a_plural: french.starts_with("les ") };
            entries.entry(entry.wording.key()).or_default().push(entry);
        }
    }
    entries
});

/// Each present form of the tables' verbs leads to its infinitive.
static INFINITIVES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let phrases = BY_KEY.values().flatten().map(|entry| &entry.wording).filter(|wording| !wording.has_an_article);
    let verbs = phrases.filter_map(|wording| wording.words.iter().map(String::as_str).find(|word| *word != "se"));
    let mut verbs: Vec<&str> = verbs.chain(FRAMES).filter(|verb| ends_like_an_infinitive(verb)).collect();
    // « suis » is « être » rather than « suivre », which sorts before it.
    verbs.sort_unstable();
    verbs.dedup();
    verbs.into_iter().flat_map(|verb| present_forms(verb).into_iter().map(move |form| (form, verb))).collect()
});

/// The variants run from the surest to the least sure.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Likeness {
    Same,
    Plural,
    /// The accents were not typed.
    Unaccented,
    /// This and the next are trusted only with an English meaning.
    Inflected,
    Framed,
}

#[derive(Clone, Copy)]
pub struct Meaning {
    pub entry: &'static Entry,
    pub likeness: Likeness,
}

impl Meaning {
    pub fn glosses(&self) -> impl Iterator<Item = Gloss> {
        self.entry.sense.english().map(Gloss::of)
    }

    pub fn is_said_by(&self, prompt: &[Gloss]) -> bool {
        let agree = |own: &Gloss, said: &Gloss| {
            own.key() == said.key() || (self.likeness == Likeness::Framed && said.frames(own))
        };
        self.glosses().any(|own| prompt.iter().any(|said| agree(&own, said)))
    }
}

fn look_up(wording: &Wording) -> Vec<Meaning> {
    let meaning = |entry: &'static Entry| {
        let is_like = |is_alike: fn(&str, &str) -> bool| wording.is_like(&entry.wording, is_alike);
        let likeness = match () {
            () if is_like(|_, _| false) => Likeness::Same,
            () if is_like(|typed, known| singular(typed) == known) => Likeness::Plural,
            () if is_like(|typed, known| [typed, &singular(typed)].contains(&&*without_accents(known))) => {
                Likeness::Unaccented
            }
            () if is_like(|typed, known| typed == singular(known) || typed.is_ascii()) => Likeness::Inflected,
            () => return None,
        };
        Some(Meaning { entry, likeness })
    };
    BY_KEY.get(&wording.key()).into_iter().flatten().filter_map(meaning).collect()
}

/// « je me lève » gives « se lever ».
fn in_the_infinitive(words: &[String]) -> Option<Vec<String>> {
    let (_, rest) = words.split_first().filter(|(subject, _)| SUBJECTS.has(subject))?;
    let mut rest = rest.to_vec();
    let place = usize::from(["me", "m'", "te", "t'", "se", "s'", "nous", "vous"].contains(&&**rest.first()?));
    rest[0] = if place == 1 { "se".into() } else { rest[0].clone() };
    *rest.get_mut(place)? = INFINITIVES.get(rest.get(place)?)?.to_string();
    Some(rest)
}

fn as_a_masculine(wording: &Wording) -> Vec<Meaning> {
    let [word] = &wording.words[..] else { return Vec::new() };
    let masculine =
        |(feminine, masculine): (&str, &str)| Some(singular(word).strip_suffix(feminine)?.to_owned() + masculine);
    let masculines = replacements(FEMININE_ENDINGS).filter_map(masculine);
    let found = masculines.flat_map(|word| look_up(&Wording::of_words(&[word])));
    let found = found.filter(|meaning| !TOPICS_OF_PEOPLE.contains(&meaning.entry.sense.topic));
    found.map(|meaning| Meaning { likeness: Likeness::Inflected, ..meaning }).collect()
}

fn within_a_frame(mut words: &[String]) -> Vec<Meaning> {
    let length_of = |frame: &str, words: &[String]| {
        let frame: Vec<&str> = frame.split(' ').collect();
        let plain = |word: &String| if ["au", "aux"].contains(&&**word) { "à".to_owned() } else { word.clone() };
        words.iter().take(frame.len()).map(plain).eq(frame.iter().copied()).then_some(frame.len())
    };
    while let Some(length) = FRAMES.iter().find_map(|frame| length_of(frame, words)) {
        words = &words[length..];
        let found = look_up(&Wording::of_words(words));
        if !found.is_empty() {
            return found.into_iter().map(|meaning| Meaning { likeness: Likeness::Framed, ..meaning }).collect();
        }
    }
    Vec::new()
}

/// Also returns the answer's own wording. Of a teacher's shorthand, the first form that the tables know counts.
pub fn meanings_of(french: &str) -> (Wording, Vec<Meaning>) {
    let of_a_form = |form: String| {
        let typed = words(&form);
        let wording = Wording::of_words(&typed);
        let infinitive = || in_the_infinitive(&typed).unwrap_or_default();
        let ways: [&dyn Fn() -> Vec<Meaning>; 5] = [
            &|| look_up(&wording),
            &|| look_up(&Wording::of_words(&infinitive())),
            &|| as_a_masculine(&wording),
            &|| within_a_frame(&typed),
            &|| within_a_frame(&infinitive()),
        ];
        let found = ways.into_iter().map(|way| way()).find(|found| !found.is_empty())?;
        Some((wording, found))
    };
    let forms = if french.len() <= LONGEST_PHRASE { variants(french) } else { Vec::new() };
    forms.into_iter().take(4).find_map(of_a_form).unwrap_or_default()
}
