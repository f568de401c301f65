//! The card that a row of a word list or of a quiz gives, or why it gives none.

use super::blanks::{has_a_gap, is_filled_by, with_plain_gaps};
use super::columns::{Column, cells_for, with_role};
use super::grammar::is_an_article;
use super::headings::Heading;
use super::lettered::opening_letter;
use super::markup::on_one_line;
use super::pictures::TO_BE_FOUND;
use super::quiz::{self, Key};
use super::{Picks, Role, Row};
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, MOST_GAPS, around_gaps, elides, frenchness, is_built_in};

/// These columns make one list, of which a table may hold several side by side.
pub struct Pairs<'a> {
    pub columns: &'a [Column],
    pub key: Key,
    pub picks: &'a Picks,
}

impl Pairs<'_> {
    fn first(&self, role: Role) -> Option<&Column> {
        with_role(self.columns, role).next()
    }

    /// A reversed row is plainly the other way round from its table.
    pub fn is_reversed(&self, row: &Row) -> bool {
        let found = |role| self.columns.iter().find(|column| column.found_role == role && column.role.is_a_side());
        let (Some(prompts), Some(answers)) = (found(Role::Prompt), found(Role::Answer)) else { return false };
        let prompt = row.cell(prompts.index);
        let answer = row.cell(answers.index);
        let is_french_first = || frenchness(prompt) > 0.9 && frenchness(answer) < -0.5;
        let translates =
            !prompts.asks() && prompts.holds != Some(Heading::Prompt) && prompts.frenchness < answers.frenchness;
        let has_only_two_sides = self.first(Role::Choice).is_none() && self.first(Role::Article).is_none();
        // « est » fills « Il ___ grand », while “I live in” translates « J’habite à ___ ».
        let fills_it =
            || frenchness(prompt) >= 0.0 && prompt.split_whitespace().count() + 1 < answer.split_whitespace().count();
        has_only_two_sides
            && !has_a_gap(prompt)
            && ((has_a_gap(answer) && (prompts.gaps > 0.0 || fills_it())) || (translates && is_french_first()))
    }

    /// `extras` has the row's note, topics and instruction.
    pub fn card(&self, row: &Row, extras: Card) -> Result<Card, Phrase> {
        if self.is_to_be_matched() {
            return Err(phrase!("list-to-be-matched"));
        }
        let mut prompt = self.prompt(row);
        let mut answer = self.side(Role::Answer, row).join("\n");
        if self.is_reversed(row) {
            std::mem::swap(&mut prompt, &mut answer);
        }
        let between_answers: &[char] = if self.picks.splits_on_commas { &['\n', ',', ';'] } else { &['\n'] };
        let [right, wrong] = quiz::sorted(self.columns, self.key, row, texts(answer.split(between_answers)))?;
        let own_picture = cells_for(Role::Picture, self.columns, row).chain([&*prompt]).find(|cell| is_built_in(cell));
        let picture = own_picture.or((self.may_get_pictures() && !right.is_empty()).then_some(TO_BE_FOUND));
        let has_prompts = self.first(Role::Prompt).is_some();
        let has_answers = [Role::Answer, Role::Choice].into_iter().any(|role| self.first(role).is_some());
        let needs_a_prompt = has_prompts && has_answers && own_picture.is_none();
        let filled = self.columns.iter().filter(|column| !row.cell(column.index).is_empty()).count();
        if needs_a_prompt && filled <= 1 {
            return Err(phrase!("list-alone") + phrase!("list-complete-the-line"));
        } else if right.is_empty() && (has_answers || prompt.is_empty()) {
            return Err(phrase!("list-no-answer") + phrase!("list-complete-the-line"));
        } else if prompt.is_empty() && needs_a_prompt {
            return Err(phrase!("list-no-prompt") + phrase!("list-complete-the-line"));
        } else if prompt.is_empty() && picture.is_none() {
            // French alone, with no picture, is a word to talk about.
            return Ok(Card { prompt: Some(with_plain_gaps(&on_one_line(&answer), "", false)), ..extras });
        }
        let is_translated = self.columns.iter().any(Column::is_foreign) || frenchness(&answer) < -0.5;
        let plain_prompt =
            with_plain_gaps(&on_one_line(&prompt), right.first().map_or("", String::as_str), is_translated);
        let has_a_text = !prompt.is_empty() && own_picture != Some(&prompt);
        Ok(with_its_gaps(Card {
            prompt: has_a_text.then_some(plain_prompt),
            picture: picture.map(str::to_owned),
            answers: right,
            choices: wrong,
            ..extras
        }))
    }

    /// An exercise whose one side is lettered a, b, c has been shuffled for pupils to match.
    fn is_to_be_matched(&self) -> bool {
        let is_lettered = |column: &Column| {
            column.sample.iter().take(3).map(|cell| opening_letter(cell)).eq([Some(0), Some(1), Some(2)])
        };
        let Some(answers) = self.first(Role::Answer) else { return false };
        let has_lettered_prompts = self.first(Role::Prompt).is_some_and(|it| is_lettered(it) && !it.asks());
        (is_lettered(answers) && self.first(Role::Choice).is_none())
            || (has_lettered_prompts && answers.share(|cell| cell.starts_with(char::is_numeric)) > 0.9)
    }

    /// What stands beside a sentence with a gap, such as its verb, follows it in brackets.
    fn prompt(&self, row: &Row) -> String {
        let parts = self.side(Role::Prompt, row).into_iter();
        let (sentences, cues): (Vec<String>, Vec<String>) = parts.partition(|part| is_filled_by(part, "-", false));
        match (&sentences[..], &cues[..]) {
            ([sentence], [_, ..]) => format!("{sentence} ({})", cues.join(", ")),
            _ => [sentences, cues].concat().join(" "),
        }
    }

    fn side(&self, role: Role, row: &Row) -> Vec<String> {
        let text_of = |column: &Column| {
            let articles = with_role(self.columns, Role::Article).find(|articles| self.is_noun_of(column, articles));
            let article = articles.map_or("", |articles| row.cell(articles.index));
            row.cell(column.index).lines().map(|word| after_its_article(article, word)).collect::<Vec<_>>().join("\n")
        };
        with_role(self.columns, role).map(text_of).filter(|text| !text.is_empty()).collect()
    }

    /// French articles go with the more French of the two sides, and others with the less.
    fn is_noun_of(&self, column: &Column, articles: &Column) -> bool {
        let mut others = self.columns.iter().filter(|other| other.role.is_a_side() && other.role != column.role);
        let Some(other) = others.next() else { return true };
        let all = with_role(self.columns, Role::Article);
        if all.clone().count() > 1 {
            let nearest = all.min_by_key(|near| (near.index + 1).abs_diff(column.index));
            return nearest.is_some_and(|it| it.index == articles.index);
        }
        let lead = column.frenchness - other.frenchness;
        let is_the_french_side = if lead.abs() > 0.15 { lead > 0.0 } else { column.found_role == Role::Answer };
        is_the_french_side == articles.has_french_articles()
    }

    /// Beside a question, a picture would give the answer away.
    fn may_get_pictures(&self) -> bool {
        let is_a_question = self.first(Role::Prompt).is_some_and(|prompts| prompts.is_french() || prompts.asks());
        !self.picks.leaves_out_pictures && !is_a_question
    }
}

/// A column of « le » and « la » may only give the gender: « le ; arbre » is « l’arbre (m) ».
fn after_its_article(article: &str, word: &str) -> String {
    let opening = word.split([' ', '\'', '’']).next().unwrap_or_default();
    let has_its_own = opening.len() < word.len() && is_an_article(opening) && opening.eq_ignore_ascii_case(article);
    let must_elide = elides(word);
    match &*article.to_lowercase() {
        _ if article.is_empty() || has_its_own => word.to_owned(),
        "le" if must_elide => format!("l’{word} (m)"),
        "la" if must_elide => format!("l’{word} (f)"),
        "l" => format!("l’{word}"),
        _ if article.ends_with(['\'', '’']) => format!("{article}{word}"),
        _ => format!("{article} {word}"),
    }
}

/// « sommes allés, avons vu » fills two gaps.
fn with_its_gaps(card: Card) -> Card {
    let count = card.prompt.as_ref().map_or(0, |prompt| around_gaps(prompt).len() - 1);
    let [answer] = &card.answers[..] else { return card };
    if !(2..=MOST_GAPS).contains(&count) || !card.choices.is_empty() {
        return card;
    }
    let mut readings = [";", ",", "/", "…", "...", " - "].into_iter().map(|sign| texts(answer.split(sign)));
    match readings.find(|parts| parts.len() == count) {
        Some(gaps) => card.with_gaps(gaps),
        None => card,
    }
}

pub fn texts<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).map(str::to_owned).collect()
}
