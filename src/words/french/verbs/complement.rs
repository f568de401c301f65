//! What follows the verb in a phrase: what it is to that verb, and how it changes with the person and the negative.

use super::classes::{OF_MOVEMENT, WITH_ETRE};
use super::tense::{face_of, name_of};
use super::{Object, Pronoun, REFLEXIVES, Verb};
use crate::i18n::{Phrase, phrase};
use crate::words::french::article::elides;
use crate::words::text::WordSet;

const PREPOSITIONS: WordSet = WordSet(
    "à au aux de d' en dans sur sous chez avec sans pour par vers devant derrière après avant pendant depuis contre \
    entre jusqu' près loin comme",
);
const DETERMINERS: WordSet = WordSet(
    "le la l' les un une son sa ses mon ma mes ce cet cette ces quelques plusieurs quelque quelqu' tout toute tous \
    toutes chaque deux trois quatre cinq six sept huit neuf dix",
);
/// These stand between the auxiliary and the participle: « j’ai bien dormi ».
const SHORT_ADVERBS: WordSet = WordSet("bien mal mieux beaucoup trop assez peu souvent toujours déjà encore");
const OTHER_ADVERBS: WordSet = WordSet(
    "tôt tard vite ici là là-bas dehors dedans debout ensemble partout longtemps aujourd' demain hier fort très \
    lundi mardi mercredi jeudi vendredi samedi dimanche",
);
const TIMES: WordSet = WordSet(
    "matin matinée midi après-midi soir soirée nuit jour journée semaine week-end weekend mois an année été hiver \
    heure minute seconde fois moment instant temps lundi mardi mercredi jeudi vendredi samedi dimanche",
);
/// What follows these describes the subject, and so would have to agree.
const COPULAS: WordSet = WordSet("être devenir redevenir rester demeurer sembler paraître");
const PRONOMINAL_COPULAS: WordSet = WordSet("appeler sentir croire trouver montrer nommer");
/// After these, « du » is « de » and « le ».
const WITH_DE: WordSet = WordSet(
    "abuser arriver dépendre descendre discuter douter être jouer manquer mourir parler partir profiter rentrer revenir \
    rêver rire sortir souffrir tomber venir",
);
const PRONOMINAL_WITH_DE: WordSet = WordSet(
    "approcher débarrasser éloigner excuser inquiéter lever méfier moquer occuper passer plaindre protéger souvenir",
);
/// After these, « du » is an article.
const WITH_AN_OBJECT: WordSet = WordSet(
    "acheter ajouter apporter apprendre avoir boire chanter chercher choisir collectionner commander couper cueillir \
    dépenser dessiner donner écouter écrire envoyer faire gagner inviter lire louer manger mettre offrir organiser \
    passer peindre perdre porter poser prendre préparer raconter ramasser recevoir regarder rencontrer réserver \
    télécharger trouver utiliser vendre visiter voir vouloir",
);
/// These keep « un » in the negative, or else do not, by the sense.
const OF_TASTE: WordSet = WordSet("aimer adorer détester préférer");
/// The negative would change these to other words: « ne… rien », « ne… plus », « ni ».
const UNSURE_IN_THE_NEGATIVE: WordSet = WordSet("et ou aussi toujours déjà encore quelque quelqu' peu");
const UNSURE_PERSONS: WordSet = WordSet("ton ta tes notre nos votre vos leur leurs toi lui elle eux elles nous vous");
const WEATHER: WordSet = WordSet("beau chaud froid mauvais doux nuit jour");
const ALONE: WordSet = WordSet("seul seule seuls seules");
/// Each face of the die has what stands for « son », for « sa » and for « ses ».
const POSSESSIVES: [[&str; 3]; 6] = [
    ["mon", "ma", "mes"],
    ["ton", "ta", "tes"],
    ["son", "sa", "ses"],
    ["notre", "notre", "nos"],
    ["votre", "votre", "vos"],
    ["leur", "leur", "leurs"],
];

/// An elided word ends with its apostrophe, and has no space after it.
pub fn joined(words: &[impl AsRef<str>]) -> String {
    let spaced = words.iter().map(AsRef::as_ref).filter(|word| !word.is_empty());
    let text: String = spaced.flat_map(|word| [word, if word.ends_with(['\'', '’']) { "" } else { " " }]).collect();
    text.trim_end().replace('\'', "’")
}

#[derive(Clone, Default)]
pub struct Complement {
    pub adverb: Option<String>,
    words: Vec<String>,
}

#[derive(PartialEq)]
enum Opening {
    Nothing,
    /// This is a preposition, an adverb or a time.
    Circumstance,
    Object,
    /// The object has « un », « du » or the like, of this many words.
    Indefinite(usize),
    /// « du » may be an article, or « de » and « le ».
    Unsure,
    Infinitive,
    /// This is a noun with no article, or an adjective.
    BareWord,
}

impl Complement {
    pub fn of(verb: Verb, words: &[String]) -> Complement {
        let word = |place: usize| words.get(place).map_or("", String::as_str);
        let is_a_noun = word(0) == "mal" && ["avoir", "faire"].contains(&verb.entry.infinitive);
        let is_a_quantity = ["de", "d'"].contains(&word(1));
        if SHORT_ADVERBS.has(word(0)) && !is_a_noun && !is_a_quantity {
            Complement { adverb: Some(words[0].clone()), words: words[1..].to_vec() }
        } else {
            Complement { adverb: None, words: words.to_vec() }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.adverb.is_none() && self.words.is_empty()
    }

    pub fn as_written(&self) -> String {
        joined(&self.words)
    }

    fn word(&self, place: usize) -> &str {
        self.words.get(place).map_or("", String::as_str)
    }

    fn is_a_time(&self) -> bool {
        let mut nouns =
            self.words.iter().skip_while(|word| DETERMINERS.has(word) || word.starts_with(char::is_numeric));
        nouns.next().is_some_and(|noun| TIMES.has(noun) || TIMES.has(noun.trim_end_matches('s')))
    }

    fn opening(&self, verb: Verb) -> Opening {
        let (first, infinitive) = (self.word(0), verb.entry.infinitive);
        let with_de = if verb.pronoun == Pronoun::None { WITH_DE } else { PRONOMINAL_WITH_DE };
        let has_an_object = WITH_AN_OBJECT.has(infinitive) && !with_de.has(infinitive);
        let partitive = match (first, self.word(1)) {
            ("de", "la" | "l'") => Some(2),
            ("du" | "des", _) => Some(1),
            _ => None,
        };
        let spends_time = verb.pronoun == Pronoun::None && ["passer", "avoir", "prendre"].contains(&infinitive);
        match partitive {
            _ if first.is_empty() => Opening::Nothing,
            Some(_) if with_de.has(infinitive) => Opening::Circumstance,
            Some(length) if has_an_object => Opening::Indefinite(length),
            Some(_) => Opening::Unsure,
            None if ["de", "d'"].contains(&first) && has_an_object => Opening::Object,
            None if PREPOSITIONS.has(first) || OTHER_ADVERBS.has(first) || first.ends_with("ment") => {
                Opening::Circumstance
            }
            None if self.is_a_time() && !spends_time => Opening::Circumstance,
            None if ["un", "une"].contains(&first) => Opening::Indefinite(1),
            None if DETERMINERS.has(first)
                || first.starts_with(char::is_uppercase)
                || first.starts_with(char::is_numeric) =>
            {
                Opening::Object
            }
            None if SHORT_ADVERBS.has(first) || first == "compte" => Opening::Object,
            None if ["se", "s'"].contains(&first) || Verb::is_an_infinitive(first) => Opening::Infinitive,
            None => Opening::BareWord,
        }
    }

    pub(super) fn object_of(&self, verb: Verb) -> Object {
        match self.opening(verb) {
            _ if self.is_empty() => Object::Unknown,
            Opening::Object | Opening::Indefinite(_) => Object::Direct,
            // « elle s’est fait couper les cheveux ».
            Opening::Infinitive if ["faire", "laisser"].contains(&verb.entry.infinitive) => Object::Direct,
            _ => Object::None,
        }
    }

    /// Returns why the rules cannot be sure of this phrase's forms.
    pub fn doubt(&self, verb: Verb, is_negative: bool) -> Option<Phrase> {
        let (opening, infinitive) = (self.opening(verb), verb.entry.infinitive);
        let has = |set: WordSet| self.adverb.iter().chain(&self.words).find(|word| set.has(word));
        let is_pronominal = verb.pronoun != Pronoun::None;
        let may_agree = is_pronominal || WITH_ETRE.has(infinitive) || OF_MOVEMENT.has(infinitive);
        let is_a_copula = if is_pronominal { PRONOMINAL_COPULAS } else { COPULAS }.has(infinitive);
        let describes = (is_a_copula && !matches!(opening, Opening::Nothing | Opening::Circumstance))
            || (may_agree && opening == Opening::BareWord)
            || (is_a_copula && self.word(0) == "très")
            || self.words.iter().any(|word| word == "air");
        let joins_two_verbs = self.words.windows(2).any(|pair| {
            ["et", "ou", "puis"].contains(&&*pair[0])
                && (["se", "s'"].contains(&&*pair[1]) || Verb::is_an_infinitive(&pair[1]))
        });
        if self.words.iter().any(|word| word.contains(|sign: char| "()[]/,;.?!…_:".contains(sign))) || joins_two_verbs
        {
            Some(phrase!("verb-one-phrase"))
        } else if let Some(word) = has(UNSURE_PERSONS) {
            Some(phrase!("verb-unsure-person", word))
        } else if let Some(word) = has(ALONE).or(self.words.last().filter(|_| describes)) {
            Some(phrase!("verb-unsure-agreement", word))
        } else if infinitive == "faire" && !is_pronominal && WEATHER.has(self.word(0)) {
            Some(phrase!("verb-is-weather"))
        } else if opening == Opening::Unsure && (may_agree || is_negative) {
            Some(phrase!("verb-unsure-article", word = self.word(0)))
        } else {
            is_negative.then(|| self.doubt_in_the_negative(&opening, infinitive)).flatten()
        }
    }

    fn doubt_in_the_negative(&self, opening: &Opening, infinitive: &str) -> Option<Phrase> {
        let is_a_later_object = |place: &usize| {
            let (before, word) = (self.word(place - 1), self.word(*place));
            let is_partitive =
                ["du", "des"].contains(&word) || (word == "de" && ["la", "l'"].contains(&self.word(place + 1)));
            let follows_a_verb =
                Verb::is_an_infinitive(before) && (*place < 2 || !DETERMINERS.has(self.word(place - 2)));
            let follows_an_adverb = OTHER_ADVERBS.has(before) || before.ends_with("ment");
            (["un", "une"].contains(&word) && !PREPOSITIONS.has(before))
                || (is_partitive && (follows_a_verb || follows_an_adverb))
        };
        let later = (1..self.words.len()).find(is_a_later_object).map(|place| &self.words[place]);
        let may_stay =
            matches!(opening, Opening::Indefinite(_)) && (OF_TASTE.has(infinitive) || self.is_a_time_after_un());
        let changing = self.adverb.iter().chain(&self.words).find(|word| UNSURE_IN_THE_NEGATIVE.has(word));
        let word = changing.or(later).or(self.words.first().filter(|_| may_stay))?;
        Some(phrase!("verb-unsure-negative", word))
    }

    fn is_a_time_after_un(&self) -> bool {
        ["un", "une"].contains(&self.word(0)) && self.is_a_time()
    }

    /// After a negative, « du » and « un » become « de ».
    pub fn in_the_negative(&self, verb: Verb) -> Complement {
        let Opening::Indefinite(length) = self.opening(verb) else { return self.clone() };
        let de = if elides(self.word(length)) || self.word(length).starts_with('œ') { "d'" } else { "de" };
        Complement { words: [&[de.to_owned()], &self.words[length..]].concat(), ..self.clone() }
    }

    /// Returns each way to write it for this person, the usual one first. The adverb is not in it.
    pub fn for_the(&self, person: usize) -> Vec<String> {
        let face = face_of(person);
        let stressed: &[&str] = match name_of(person) {
            "je" => &["moi"],
            "tu" => &["toi"],
            "il/elle" => &["lui", "elle"],
            "il" => &["lui"],
            "on" => &["soi"],
            "ils/elles" => &["eux", "elles"],
            "ils" => &["eux"],
            same => &[same],
        };
        let mut ways: Vec<String> = stressed.iter().map(|stressed| self.with(face, face, stressed)).collect();
        if name_of(person) == "on" {
            // « on » often means « nous ».
            ways.push(self.with(face, 3, "nous"));
        }
        ways.dedup();
        ways
    }

    fn with(&self, face: usize, owner: usize, stressed: &str) -> String {
        let changed = |(place, word): (usize, &String)| {
            let next = self.word(place + 1);
            // « le son » is a noun.
            let is_a_noun = next.is_empty() || (place > 0 && ["le", "un", "du", "au"].contains(&self.word(place - 1)));
            let possessive =
                [POSSESSIVES[2], POSSESSIVES[0]].iter().find_map(|own| own.iter().position(|it| it == word));
            match &**word {
                "soi" | "moi" => stressed.to_owned(),
                "s'" if REFLEXIVES[face].ends_with('e') => format!("{}'", &REFLEXIVES[face][..1]),
                "se" | "s'" => REFLEXIVES[face].to_owned(),
                _ => {
                    possessive.filter(|_| !is_a_noun).map_or(word.as_str(), |kind| POSSESSIVES[owner][kind]).to_owned()
                }
            }
        };
        joined(&self.words.iter().enumerate().map(changed).collect::<Vec<_>>())
    }
}
