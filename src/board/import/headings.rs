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
    Topic,
    Note,
    Picture,
    /// Numbers, phonetics, grammar: nothing that a card shows.
    Aside,
}

const ROLES: [(Role, &str); 8] = [
    (
        Role::Aside,
        "n no nr num numero number id rang rank index phonetique prononciation pronunciation phonetics phonetic ipa api transcription genre gender pluriel plural nature pos type score niveau level page date frequence frequency audio deck guid notetype",
    ),
    (
        Role::Note,
        "exemple exemples example examples ejemplo beispiel note notes remarque remarques commentaire commentaires comment comments contexte context",
    ),
    (
        Role::Topic,
        "theme themes topic topics tag tags categorie category tema thema lecon lesson unite unit chapitre chapter",
    ),
    (Role::Picture, "image images picture emoji photo"),
    (
        Role::French,
        "fr fra fle francais francaise french frances francese franzosisch frans французский французька 法语 الفرنسية",
    ),
    (Role::English, "en eng anglais english ingles inglese englisch"),
    (
        Role::Foreign,
        "de es it pt nl ru uk ua ar zh ja pl tr allemand deutsch german espagnol espanol spanish italien italiano italian portugais portugues portuguese neerlandais nederlands dutch russe russian русский ukrainien ukrainian українська arabe arabic العربية chinois chinese 中文 japonais japanese polonais polski polish turc turkish traduction translation traduccion traduzione ubersetzung перевод переклад meaning sens signification",
    ),
    (
        Role::Side,
        "mot mots word words terme termes term terms vocabulaire vocabulary expression expressions question questions reponse reponses answer answers prompt front back recto verso definition definitions verbe verb infinitif phrase sentence palabra wort parola слово",
    ),
];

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
    ROLES.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(role, _)| *role)
}

/// « le français » is a word to learn; « Français » and « Mot en français » head a column.
pub fn role(cell: &str) -> Option<Role> {
    let words = tokens(cell);
    let language =
        |word: &String| role_of_word(word).filter(|role| [Role::French, Role::English, Role::Foreign].contains(role));
    match &words[..] {
        [] => ["#", "№"].contains(&cell).then_some(Role::Aside),
        [only] => role_of_word(only),
        [first, .., last] if first == "en" => language(last).filter(|_| words.len() == 2),
        [first, rest @ ..] if words.len() <= 4 && first.len() > 2 => match role_of_word(first)? {
            Role::Side => rest.iter().rev().find_map(language).or(Some(Role::Side)),
            role => Some(role),
        },
        _ => None,
    }
}

/// « Unité 4 : les loisirs », « # Verbes », « Vocabulaire de la semaine ».
pub fn is_a_title(line: &str) -> bool {
    let (words, after_first) =
        (tokens(line), line.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '\u{a0}', 'n', '°']));
    let opens_like_one = words.first().is_some_and(|first| TITLE_WORDS.split(' ').any(|word| word == first));
    let names_a_list = words.first().is_some_and(|first| first.starts_with("vocab") || first == "lexique");
    line.starts_with("# ")
        || line.starts_with("##")
        || line.starts_with("//")
        || (opens_like_one && (after_first.starts_with(|letter: char| letter.is_ascii_digit()) || names_a_list))
}
