//! Every answer that a teacher's shorthand stands for: « un(e) ami(e) », « il/elle va », « (nous) allons ».

use super::article::Article;

/// Optional words double the count each; past this many the rest always stay.
const MOST_OPTIONAL: usize = 4;

const PRONOUNS: &str = "je j' tu il elle on nous vous ils elles mon ma ton ta son sa ce cet cette";
const FEMININE_WORDS: &str = "elle elles la une ma ta sa cette";

/// Feminine endings as dictionaries shorten them, each with the masculine endings that it replaces.
const ENDINGS: [(&str, &[&str]); 9] = [
    ("trice", &["teur"]),
    ("rice", &["eur"]),
    ("euse", &["eur", "eux"]),
    ("ière", &["ier"]),
    ("ère", &["er"]),
    ("ienne", &["ien"]),
    ("ive", &["if"]),
    ("ve", &["f"]),
    ("se", &["r", "x"]),
];

fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase().replace('’', "'");
    list.split(' ').any(|known| known == word)
}

fn is_small_word(word: &str) -> bool {
    is_among(word, PRONOUNS) || Article::parse(&word.to_lowercase().replace('’', "'")).is_some()
}

/// The answers that `answer` accepts, ending with itself as written.
pub fn variants(answer: &str) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    for phrase in whole_alternatives(answer) {
        for shorter in with_and_without_optional_words(&phrase) {
            all.extend(word_alternatives(&shorter));
        }
    }
    all.push(answer.to_owned());
    all
}

/// Splits on the slashes that part whole answers, and closes up those that part two words.
fn whole_alternatives(answer: &str) -> Vec<String> {
    let mut phrases: Vec<String> = Vec::new();
    let mut spaced = false;
    for part in answer.split('/') {
        spaced |= part.starts_with(char::is_whitespace);
        let first_word = part.split_whitespace().next().unwrap_or_default();
        let opens_a_phrase = is_small_word(first_word.split_inclusive(['\'', '’']).next().unwrap_or_default());
        let joins = |previous: &str| {
            let last_word = previous.rsplit([' ', '/']).next().unwrap_or_default();
            let in_parentheses = previous.matches('(').count() > previous.matches(')').count();
            in_parentheses || (is_small_word(last_word) && opens_a_phrase) || !(spaced || opens_a_phrase)
        };
        match phrases.last_mut() {
            Some(previous) if joins(previous) => *previous += &format!("/{}", part.trim()),
            _ => phrases.push(part.trim().to_owned()),
        }
        spaced = part.ends_with(char::is_whitespace);
    }
    phrases
}

/// Parentheses that follow no letter hold optional words, or a note such as « (f) ».
fn with_and_without_optional_words(phrase: &str) -> Vec<String> {
    let (mut starts, mut rest) = (vec![String::new()], phrase);
    for _ in 0..MOST_OPTIONAL {
        let stands_alone = |&at: &usize| !rest[..at].ends_with(|letter: char| letter.is_alphabetic() || letter == ')');
        let Some(open) = rest.match_indices('(').map(|(at, _)| at).find(stands_alone) else { break };
        let Some((inside, after)) = rest[open + 1..].split_once(')') else { break };
        let before = &rest[..open];
        starts =
            starts.iter().flat_map(|start| [format!("{start}{before}"), format!("{start}{before}{inside}")]).collect();
        rest = after;
    }
    starts.into_iter().map(|start| start + rest).collect()
}

/// Alternatives go together across the phrase, so that « un(e) ami(e) » never gives « un amie ».
fn word_alternatives(phrase: &str) -> Vec<String> {
    let words: Vec<Vec<String>> = phrase.split_whitespace().map(slashed_forms).collect();
    let most = words.iter().map(Vec::len).max().unwrap_or(0);
    let gendered = words.iter().any(|forms| forms.len() == 2 && is_among(&forms[1], FEMININE_WORDS));
    let mut phrases = Vec::new();
    for form in 0..most {
        for (feminine, plural) in [(false, false), (true, false), (false, true), (true, true)] {
            let spell = |forms: &Vec<String>| inflect(&forms[form.min(forms.len() - 1)], feminine, plural);
            let phrase = words.iter().map(spell).collect::<Vec<_>>().join(" ");
            let agrees = !gendered || feminine == (form == 1);
            if agrees && !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
    }
    phrases
}

fn slashed_forms(word: &str) -> Vec<String> {
    // The article of « l’acteur/actrice » serves both.
    let (article, rest) = word.split_at(
        word.split_inclusive(['\'', '’']).next().filter(|a| a.len() <= 4 && a.len() < word.len()).map_or(0, str::len),
    );
    let parts: Vec<&str> = rest.split('/').collect();
    let is_symbol = |part: &&str| {
        (part.chars().count() < 2 && !is_among(part, "a à y")) || part.contains(|c: char| c.is_ascii_digit())
    };
    let forms = match parts[..] {
        [stem, ending] if is_among(ending.trim_start_matches('-'), "e trice rice euse ère ière ive ienne") => {
            vec![stem.to_owned(), with_ending(stem, ending.trim_start_matches('-'))]
        }
        _ if parts.iter().any(is_symbol) || word.starts_with('/') => vec![rest.to_owned()],
        _ => parts.into_iter().map(str::to_owned).collect(),
    };
    forms.into_iter().map(|form| if form.contains(['\'', '’']) { form } else { format!("{article}{form}") }).collect()
}

/// Takes or drops each ending in parentheses: « ami(e)(s) ».
fn inflect(word: &str, feminine: bool, plural: bool) -> String {
    let mut pieces = word.split('(');
    let mut spelt = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some((ending, after)) = piece.split_once(')') else { return word.to_owned() };
        let ending = ending.trim_start_matches('-');
        if if is_among(ending, "s x") { plural } else { feminine } {
            spelt = with_ending(&spelt, ending);
        }
        spelt += after;
    }
    spelt
}

fn with_ending(stem: &str, ending: &str) -> String {
    let replaced = ENDINGS.iter().find(|(feminine, _)| *feminine == ending).map_or(&[][..], |(_, masculine)| masculine);
    format!("{}{ending}", replaced.iter().find_map(|masculine| stem.strip_suffix(masculine)).unwrap_or(stem))
}
