//! Cuts an answer into words with their endings, brackets, notes, and the signs that part alternatives.

use crate::words::french::article::Gender;
use crate::words::french::endings::{is_plural, is_the_feminine_of, regular_form};
use crate::words::french::small_words::{ends_like_an_infinitive, is_small};
use crate::words::text::{WordSet, ends_a_sentence, folded, is_a_digit};

const MASCULINE_NOTES: WordSet = WordSet("m nm masc masculin nmasc nommasculin mpl nmpl");
const FEMININE_NOTES: WordSet = WordSet("f nf fem feminin nfem nomfeminin fpl nfpl");
const OTHER_NOTES: WordSet = WordSet("n mf m/f nmf nm/f pl inv v vt vi vtr adj adv prep conj loc fam");

pub enum Token {
    Word(Word),
    Optional {
        space: String,
        inside: String,
    },
    /// « (f) », « n.m. » and « adj. » are notes.
    Note(Option<Gender>),
    Slash {
        is_spaced: bool,
    },
    /// A break parts whole answers, whatever stands around it.
    Break,
}

#[derive(Clone)]
pub struct Word {
    /// The space before the word is kept, so that a no-break space stays one.
    pub space: String,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub enum Part {
    Letters(String),
    Ending(String),
}

#[derive(Clone, Copy, Default)]
pub struct Inflection {
    pub is_feminine: bool,
    pub is_plural: bool,
}

impl Word {
    pub fn spelt(&self, inflection: Inflection) -> String {
        let mut text = String::new();
        for part in &self.parts {
            match part {
                Part::Letters(letters) => text += letters,
                Part::Ending(ending) => {
                    let applies = if is_plural(&text, ending) { inflection.is_plural } else { inflection.is_feminine };
                    if applies {
                        text = regular_form(&text, ending).unwrap_or(text + ending);
                    }
                }
            }
        }
        text
    }

    /// The stem has no endings, and no punctuation after it.
    pub fn stem(&self) -> String {
        self.spelt(Inflection::default()).trim_end_matches(['.', ',', '?', '!', '…']).to_owned()
    }

    /// The head is the stem, or only the elided word that opens it: « l’ » of « l’actrice ».
    pub fn head(&self) -> String {
        self.stem().split_inclusive(['\'', '’']).next().unwrap_or_default().to_owned()
    }
}

pub fn tokens(mut rest: &str) -> Vec<Token> {
    let mut reader = Reader { tokens: Vec::new() };
    loop {
        let (space, text) = rest.split_at(rest.len() - rest.trim_start().len());
        let Some(sign) = text.chars().next() else { return reader.tokens };
        rest = reader.read_one(space, sign, text);
    }
}

struct Reader {
    tokens: Vec<Token>,
}

impl Reader {
    /// Reads the token that `text` opens with, and returns what follows it.
    fn read_one<'a>(&mut self, space: &str, sign: char, text: &'a str) -> &'a str {
        let after = &text[sign.len_utf8()..];
        if let Some((inside, rest)) = bracketed(text) {
            self.add_brackets(space, inside.trim());
            return rest;
        }
        if let Some((ending, rest)) = self.ending_after(space, sign, after) {
            self.add_part("", Part::Ending(ending.to_owned()));
            return rest;
        }
        if let Some((note, rest)) = self.bare_note(space, sign, text) {
            self.tokens.push(note);
            return rest;
        }
        match sign {
            ';' if !self.is_within_a_sentence(after) => self.tokens.push(Token::Break),
            ',' if self.is_before_its_feminine(after) => self.tokens.push(Token::Break),
            '/' if !self.is_within_a_symbol(space, after) => {
                let is_spaced = !space.is_empty() || after.starts_with(char::is_whitespace);
                self.tokens.push(Token::Slash { is_spaced });
            }
            _ => {
                let length = if sign.is_alphanumeric() { leading_letters(text).len() } else { sign.len_utf8() };
                self.add_part(space, Part::Letters(text[..length].to_owned()));
                return &text[length..];
            }
        }
        after
    }

    fn last_word(&self) -> Option<String> {
        match self.tokens.last()? {
            Token::Word(word) => Some(word.spelt(Inflection::default())),
            _ => None,
        }
    }

    fn last_stem(&self) -> Option<String> {
        self.last_word().filter(|word| word.ends_with(char::is_alphabetic))
    }

    fn add_part(&mut self, space: &str, part: Part) {
        match self.tokens.last_mut() {
            Some(Token::Word(word)) if space.is_empty() => word.parts.push(part),
            _ => self.tokens.push(Token::Word(Word { space: space.to_owned(), parts: vec![part] })),
        }
    }

    fn add_brackets(&mut self, space: &str, inside: &str) {
        let stem = self.last_stem();
        let ending = inside.trim_start_matches('-');
        let is_one_word = !ending.is_empty() && ending.chars().all(char::is_alphabetic);
        if let Some(note) = note(inside)
            && (!space.is_empty() || inside != "n")
        {
            self.tokens.push(note);
        } else if let Some(plural) = stem.as_deref().and_then(|stem| regular_plural_in(inside, stem)) {
            self.add_part("", Part::Ending(plural.to_owned()));
        } else if let Some(plural) = inside.strip_prefix("pl. ").filter(|plural| !plural.contains(['(', '['])) {
            self.tokens.push(Token::Break);
            self.tokens.extend(tokens(plural));
        } else if WordSet("se s'").has(inside) && stem.as_deref().is_some_and(ends_like_an_infinitive) {
            // Dictionaries file « se laver » under « laver (se) ».
            let verb = self.tokens.len() - 1;
            if let Token::Word(word) = &mut self.tokens[verb] {
                let gap = if inside.ends_with(['e', 'E']) { " " } else { "" };
                let space = std::mem::replace(&mut word.space, gap.to_owned());
                self.tokens.insert(verb, Token::Optional { space, inside: inside.to_owned() });
            }
        } else if let Some(stem) = stem
            && is_one_word
            && (space.is_empty() || ending != inside || (regular_form(&stem, ending).is_some() && ending != "de"))
        {
            self.add_part("", Part::Ending(ending.to_owned()));
        } else {
            self.tokens.push(Token::Optional { space: space.to_owned(), inside: inside.to_owned() });
        }
    }

    /// Returns the ending in « acteur/trice », « heureux, -euse » or « étudiant·e », and what follows it.
    fn ending_after<'a>(&self, space: &str, sign: char, after: &'a str) -> Option<(&'a str, &'a str)> {
        let text = match sign {
            '/' | ',' => after.trim_start(),
            '·' | '•' | '⋅' | '.' if space.is_empty() => after,
            '-' => after,
            _ => return None,
        };
        let stem = self.last_stem()?;
        let undashed = text.strip_prefix('-');
        let ending = leading_letters(undashed.unwrap_or(text));
        let rest = &undashed.unwrap_or(text)[ending.len()..];
        let is_regular = regular_form(&stem, ending).is_some_and(|form| form != ending);
        // In « me/te », « animal/le chien » and « prends-le », what could be an ending is a word.
        let could_be_a_word = is_small(ending)
            && (is_small(&stem) || (sign == '-' && space.is_empty()) || rest.starts_with([' ', '\'', '’']));
        let is_an_ending = undashed.is_some() || (is_regular && !could_be_a_word && !is_a_unit(&stem));
        // The « s » of « un café, s’il vous plaît » is no plural.
        let is_elided = rest.starts_with(['\'', '’']);
        (is_an_ending && !is_elided && ending.starts_with(char::is_alphabetic)).then_some((ending, rest))
    }

    /// A note without brackets ends its answer: « maison n.f. », « maison, nf ».
    fn bare_note<'a>(&self, space: &str, sign: char, text: &'a str) -> Option<(Token, &'a str)> {
        let (written, rest) = text.split_at(text.find(['/', ';', '(']).unwrap_or(text.len()));
        let is_set_off = !space.is_empty() || sign == ',';
        let is_abbreviated = written.contains(['.', ',']) || WordSet("nm nf").has(written.trim());
        if !is_set_off || !is_abbreviated || written.len() > 16 || self.last_stem().is_none() {
            return None;
        }
        Some((note(written)?, rest))
    }

    /// « Il pleut ; je reste. » is one answer, and « Bonjour ! ; Salut ! » two.
    fn is_within_a_sentence(&self, after: &str) -> bool {
        let goes_on = after.trim_start().starts_with(char::is_lowercase) && after.split_whitespace().count() > 1;
        let is_noted = after.split_whitespace().last().and_then(note).is_some();
        goes_on && ends_a_sentence(after) && !is_noted && self.last_word().is_some_and(|word| !ends_a_sentence(&word))
    }

    /// A comma may bring in the feminine: « grand, grande », « un ami, une amie ».
    fn is_before_its_feminine(&self, after: &str) -> bool {
        let words: Vec<&str> =
            after.split([',', '/', ';', '(']).next().unwrap_or_default().split_whitespace().collect();
        let unelided = |word: &str| word.rsplit(['\'', '’']).next().unwrap_or_default().to_owned();
        match (self.last_stem(), &words[..]) {
            (Some(stem), [last] | [_, last]) => is_the_feminine_of(&unelided(last), &unelided(&stem)),
            _ => false,
        }
    }

    /// « km/h », « 1/2 » and « 24h/24 » are symbols.
    fn is_within_a_symbol(&self, space: &str, after: &str) -> bool {
        let (Some(left), Some(right)) = (self.last_word(), after.split([' ', '/']).next()) else { return false };
        let is_tight = space.is_empty() && !right.is_empty();
        is_tight && (is_a_unit(&left) || is_a_unit(right) || (left.contains(is_a_digit) && right.contains(is_a_digit)))
    }
}

/// Finds « chevaux » in « (les chevaux) » or « (pl. chevaux) ».
fn regular_plural_in<'a>(inside: &'a str, singular: &str) -> Option<&'a str> {
    let (before, last) = inside.rsplit_once(' ')?;
    let only_says_so = before.split(' ').all(|word| WordSet(": pl pl. pluriel les des").has(word));
    (only_says_so && is_plural(singular, last)).then_some(last)
}

fn is_a_unit(word: &str) -> bool {
    word.trim_end_matches(['.', ',']).chars().count() == 1 && !WordSet("a à y").has(word)
}

fn leading_letters(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(text.len())]
}

/// Returns what is inside the brackets that open `text`, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, sign) in text.char_indices() {
        match sign {
            '(' | '[' => depth += 1,
            ')' | ']' if depth == 1 => return Some((&text[1..at], &text[at + 1..])),
            ')' | ']' if depth > 1 => depth -= 1,
            _ if depth == 0 => return None,
            _ => {}
        }
    }
    None
}

fn note(text: &str) -> Option<Token> {
    let letters = folded(text).replace(['.', ',', ' '], "");
    if MASCULINE_NOTES.has(&letters) {
        Some(Token::Note(Some(Gender::Masculine)))
    } else if FEMININE_NOTES.has(&letters) {
        Some(Token::Note(Some(Gender::Feminine)))
    } else {
        OTHER_NOTES.has(&letters).then_some(Token::Note(None))
    }
}
