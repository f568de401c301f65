//! A noun without its article, and the genders that an answer gives it.

use super::article::{Article, Gender};
use super::numbers::words;
use crate::words::shorthand::{self, Form};
use crate::words::text::{WordSet, ends_a_sentence, with_plain_typography};

const ARTICLES: [&str; 10] = ["de la ", "de l'", "du ", "le ", "un ", "la ", "une ", "l'", "les ", "des "];

const OF_EITHER_GENDER: WordSet = WordSet(
    "adulte adversaire après-midi architecte artiste astronaute athlète belge bénévole bibliothécaire camarade \
    célibataire chef collègue comptable concierge élève enfant fonctionnaire gosse guide ingénieur interprète juge \
    libraire locataire maire malade médecin membre ministre partenaire pédiatre peintre philosophe photographe pilote \
    poète prof professeur propriétaire psychiatre responsable russe scientifique secrétaire stagiaire vétérinaire",
);
/// These end like « dentiste » or « psychologue », but are things.
const NOT_PEOPLE: WordSet = WordSet("liste piste catalogue dialogue monologue prologue épilogue");
const TWO_MEANINGS: WordSet = WordSet(
    "aide crêpe critique garde greffe livre manche mémoire merci mode moule mousse page pendule physique poêle poste \
    solde somme tour vapeur vase voile",
);

/// Returns the gender that the opening article shows, and the rest. A sentence is not split.
fn split_article(text: &str) -> Option<(Option<Gender>, &str)> {
    if ends_a_sentence(text) {
        return None;
    }
    ARTICLES.into_iter().find_map(|article| {
        let (end, _) = text.char_indices().nth(article.chars().count())?;
        let gender = match article {
            "du " | "le " | "un " => Some(Gender::Masculine),
            "de la " | "la " | "une " => Some(Gender::Feminine),
            _ => None,
        };
        (with_plain_typography(&text[..end]).to_lowercase() == article).then(|| (gender, text[end..].trim_start()))
    })
}

pub fn without_article(text: &str) -> &str {
    split_article(text).map_or(text, |(_, rest)| rest)
}

/// « le vélo » and « Un vélo » have the same headword.
pub fn headword(text: &str) -> String {
    Article::split(&words(text)).1.join(" ")
}

/// Returns the one gender that a card gives its French, by an article or a note among its answers.
pub fn gender_of(french: &str, answers: &[String]) -> Option<Gender> {
    let Some(noun) = Noun::of(answers).filter(|noun| noun.bare == without_article(french)) else {
        return split_article(french)?.0;
    };
    let first = noun.genders[0];
    noun.genders.iter().all(|gender| *gender == first).then_some(first)
}

pub fn changes_meaning_with_its_gender(noun: &str) -> bool {
    TWO_MEANINGS.has(noun)
}

fn is_of_either_gender(noun: &str) -> bool {
    let names_a_trade = (noun.ends_with("iste") || noun.ends_with("logue")) && !NOT_PEOPLE.has(noun);
    names_a_trade || OF_EITHER_GENDER.has(noun)
}

pub fn has_both_genders(noun: &str) -> bool {
    is_of_either_gender(noun) || changes_meaning_with_its_gender(noun)
}

pub struct Noun {
    pub bare: String,
    pub genders: Vec<Gender>,
}

impl Noun {
    /// Reads the first answer. Returns None where neither an article nor a note gives its gender.
    pub fn of(answers: &[String]) -> Option<Noun> {
        let forms: Vec<_> = answers.iter().flat_map(|answer| shorthand::read(answer).forms).collect();
        let bare = without_article(&forms.first()?.text);
        let of_this_noun = forms.iter().filter(|form| without_article(&form.text) == bare);
        let gender_of = |form: &Form| split_article(&form.text).and_then(|(gender, _)| gender).or(form.gender);
        let mut genders: Vec<Gender> = of_this_noun.filter_map(gender_of).collect();
        if genders.is_empty() {
            return None;
        }
        if is_of_either_gender(bare.split(' ').next().unwrap_or_default()) {
            genders = vec![Gender::Masculine, Gender::Feminine];
        }
        Some(Noun { bare: bare.into(), genders })
    }
}
