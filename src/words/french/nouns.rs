//! A noun without its article, and the genders that an answer gives it.

use super::article::Gender;
use super::shorthand;
use super::small_words::WordSet;
use super::spelling::with_plain_typography;

const ARTICLES: [(&str, Option<Gender>); 10] = [
    ("de la ", Some(Gender::Feminine)),
    ("de l'", None),
    ("du ", Some(Gender::Masculine)),
    ("le ", Some(Gender::Masculine)),
    ("un ", Some(Gender::Masculine)),
    ("la ", Some(Gender::Feminine)),
    ("une ", Some(Gender::Feminine)),
    ("l'", None),
    ("les ", None),
    ("des ", None),
];

/// One word for a man and for a woman, or of either gender with one meaning.
const OF_EITHER_GENDER: WordSet = WordSet(
    "adulte adversaire après-midi architecte artiste astronaute athlète belge bénévole bibliothécaire camarade \
    célibataire chef collègue comptable concierge élève enfant fonctionnaire gosse guide ingénieur interprète juge \
    libraire locataire maire malade médecin membre ministre partenaire pédiatre peintre philosophe photographe pilote \
    poète prof professeur propriétaire psychiatre responsable russe scientifique secrétaire stagiaire vétérinaire",
);
/// They end like « dentiste » or « psychologue », but are things.
const NOT_PEOPLE: WordSet = WordSet("liste piste catalogue dialogue monologue prologue épilogue");
const TWO_MEANINGS: WordSet = WordSet(
    "aide crêpe critique garde greffe livre manche mémoire merci mode moule mousse page pendule physique poêle poste \
    solde somme tour vapeur vase voile",
);

/// The article that opens this text, with the gender that it shows, and the rest.
fn split_article(text: &str) -> Option<(Option<Gender>, &str)> {
    let is_a_sentence = text.trim_end().ends_with(['.', '?', '!']);
    ARTICLES.into_iter().filter(|_| !is_a_sentence).find_map(|(article, gender)| {
        let (end, _) = text.char_indices().nth(article.chars().count())?;
        (with_plain_typography(&text[..end]).to_lowercase() == article).then(|| (gender, text[end..].trim_start()))
    })
}

pub fn without_article(text: &str) -> &str {
    split_article(text).map_or(text, |(_, rest)| rest)
}

pub fn changes_meaning_with_its_gender(noun: &str) -> bool {
    TWO_MEANINGS.has(noun)
}

pub struct Noun {
    pub bare: String,
    /// Both, for a noun that can take either.
    pub genders: Vec<Gender>,
}

impl Noun {
    /// That of the first answer. None where neither an article nor a note gives its gender.
    pub fn of(answers: &[String]) -> Option<Noun> {
        let forms: Vec<_> = answers.iter().flat_map(|answer| shorthand::read(answer).forms).collect();
        let bare = without_article(&forms.first()?.text);
        let of_this_noun = forms.iter().filter(|form| without_article(&form.text) == bare);
        let mut genders: Vec<Gender> = of_this_noun
            .filter_map(|form| split_article(&form.text).and_then(|(gender, _)| gender).or(form.gender))
            .collect();
        genders.first()?;
        let head = bare.split(' ').next().unwrap_or_default();
        let names_a_trade = (head.ends_with("iste") || head.ends_with("logue")) && !NOT_PEOPLE.has(head);
        if names_a_trade || OF_EITHER_GENDER.has(head) {
            genders = vec![Gender::Masculine, Gender::Feminine];
        }
        Some(Noun { bare: bare.into(), genders })
    }
}
