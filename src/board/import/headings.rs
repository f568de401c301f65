//! What a heading says: that a line is a title, or what a column holds.

use crate::words::folded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    French,
    English,
    /// Another language, or a translation.
    Foreign,
    /// A side of the card, in a language that only its cells can tell.
    Side,
    /// The teacher's own word for the side that is asked, and for the other.
    Prompt,
    Answer,
    /// The prompt, if the other side is French too.
    Definition,
    Topic,
    /// Several topics between spaces, as in Anki.
    Tags,
    Note,
    Picture,
    /// Numbers, phonetics, grammar: nothing that a card shows.
    Aside,
}

impl Role {
    pub fn is_a_side(self) -> bool {
        !matches!(self, Role::Topic | Role::Tags | Role::Note | Role::Picture | Role::Aside)
    }
}

const ROLES: [(Role, &str); 12] = [
    (
        Role::Aside,
        "n no nr num numero number id rang rank index phonetique prononciation pronunciation phonetics phonetic ipa api transcription genre gender pluriel plural nature pos type score niveau level page date frequence frequency audio deck guid notetype",
    ),
    (
        Role::Note,
        "exemple exemples example examples ejemplo beispiel note notes remarque remarques commentaire commentaires comment comments contexte context",
    ),
    (Role::Topic, "theme themes topic topics categorie category tema thema lecon lesson unite unit chapitre chapter"),
    (Role::Tags, "tag tags"),
    (Role::Prompt, "question questions prompt prompts enonce indice devinette clue pregunta frage domanda"),
    (Role::Answer, "reponse reponses answer answers solution solutions corrige respuesta antwort risposta"),
    (Role::Definition, "definition definitions"),
    (Role::Picture, "image images picture emoji photo"),
    (Role::French, "fr fra fle"),
    (Role::English, "en eng"),
    (
        Role::Foreign,
        "de es it pt nl ru uk ua ar zh ja pl tr traduction translation traduccion traduzione ubersetzung перевод переклад meaning sens signification",
    ),
    (
        Role::Side,
        "mot mots word words terme termes term terms vocabulaire vocabulary expression expressions front back recto verso verbe verb infinitif phrase sentence palabra wort parola слово",
    ),
];

/// The names of each language: French, English, then the others.
const LANGUAGES: [&str; 14] = [
    "francais francaise french frances francese franzosisch frans французский французька 法语 الفرنسية",
    "anglais english ingles inglese englisch",
    "allemand deutsch german",
    "espagnol espanol spanish",
    "italien italiano italian",
    "portugais portugues portuguese",
    "neerlandais nederlands dutch",
    "russe russian русский",
    "ukrainien ukrainian українська",
    "arabe arabic العربية",
    "chinois chinese 中文",
    "japonais japanese",
    "polonais polski polish",
    "turc turkish",
];

const FORM_WORDS: &str = "nom prenom name date classe class niveau level titre title professeur teacher auteur author";
const TITLE_WORDS: &str = "unite unit lecon lesson chapitre chapter semaine week module dossier sequence seance theme vocabulaire vocabulary vocab lexique liste list classe class page";

fn tokens(text: &str) -> Vec<String> {
    folded(text)
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .take(8)
        .map(str::to_owned)
        .collect()
}

fn role_of_word(word: &str) -> Option<Role> {
    let has_it = |words: &str| words.split(' ').any(|known| known == word);
    match LANGUAGES.iter().position(|names| has_it(names)) {
        Some(0) => Some(Role::French),
        Some(1) => Some(Role::English),
        Some(_) => Some(Role::Foreign),
        None => ROLES.iter().find(|(_, words)| has_it(words)).map(|(role, _)| *role),
    }
}

/// « le français » is a word to learn; « Français » and « Mot en français » head a column.
pub fn role(cell: &str) -> Option<Role> {
    if asks(cell) {
        return None;
    }
    let words = tokens(cell);
    let language =
        |word: &String| role_of_word(word).filter(|role| [Role::French, Role::English, Role::Foreign].contains(role));
    match &words[..] {
        [] => ["#", "№"].contains(&cell).then_some(Role::Aside),
        [only] => role_of_word(only),
        [first, .., last] if first == "en" => language(last).filter(|_| words.len() == 2),
        [first, last] if first == "bonne" || first == "correct" => {
            role_of_word(last).filter(|role| *role == Role::Answer)
        }
        [first, rest @ ..] if words.len() <= 4 && first.len() > 2 => match role_of_word(first)? {
            role @ (Role::Side | Role::Definition) => rest.iter().rev().find_map(language).or(Some(role)),
            role => Some(role),
        },
        _ => None,
    }
}

/// It has a gap to fill, as teachers type one.
pub fn has_a_gap(cell: &str) -> bool {
    ["__", "....", "……"].iter().any(|gap| cell.contains(gap)) || [" … ", " ... "].iter().any(|gap| cell.contains(gap))
}

pub fn asks(cell: &str) -> bool {
    has_a_gap(cell) || cell.trim_end().ends_with('?')
}

/// « German ; allemand » is a card, however much it looks like a header.
pub fn name_one_language(first: &str, second: &str) -> bool {
    let names = |names: &str, cell: &str| names.split(' ').any(|name| name == folded(cell.trim()));
    LANGUAGES.iter().any(|language| names(language, first) && names(language, second))
}

/// A title wherever it stands: « Unité 4 : les loisirs », « # Verbes ». With an equals sign or an arrow, it is a card.
pub fn is_a_section_title(line: &str) -> bool {
    let after_first = line.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '\u{a0}', 'n', '°']);
    let is_numbered = opens_with(line, TITLE_WORDS) && after_first.starts_with(|letter: char| letter.is_ascii_digit());
    ["# ", "##", "//"].iter().any(|mark| line.starts_with(mark)) || (is_numbered && !is_surely_a_pair(line))
}

/// A title above the first pair: also « Vocabulaire de la semaine », « Consigne : … », or a line of a form.
pub fn is_a_title(line: &str) -> bool {
    let names_a_list = opens_with(line, "vocab vocabulaire vocabulary lexique") && tokens(line).len() > 1;
    let is_an_order = opens_with(line, "consigne consignes instructions exercice objectif") && tokens(line).len() > 3;
    is_a_section_title(line) || is_a_form(line) || ((names_a_list || is_an_order) && !is_surely_a_pair(line))
}

/// « Nom : ……… », for a pupil to fill in.
pub fn is_a_form(line: &str) -> bool {
    opens_with(line, FORM_WORDS) && (has_a_gap(line) || line.trim_end().ends_with(':'))
}

/// « Classe ; 5B », in the cells above a header.
pub fn is_a_label(cell: &str) -> bool {
    opens_with(cell, TITLE_WORDS) || opens_with(cell, FORM_WORDS) || cell.ends_with(':') || is_a_title(cell)
}

fn opens_with(line: &str, words: &str) -> bool {
    tokens(line).first().is_some_and(|first| words.split(' ').any(|word| word == first))
}

fn is_surely_a_pair(line: &str) -> bool {
    line.contains(['=', '→', '\t']) || line.contains("->")
}
