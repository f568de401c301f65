//! Marks a typed answer as a teacher of French would, and says why. `accents.rs` decides when an accent counts.

use super::French;
use super::accents::{Likeness, compare};
use super::article::{Article, Gender, elides};
use super::in_full::in_full;
use super::numbers::{is_a_number, words};
use super::sounds::in_the_other_gender;
use super::verbs::mistakes::{Mistake, Subject};
use crate::i18n::phrase;
use crate::words::marking::nearest::{Expected, Judgement, mark_against_nearest};
use crate::words::shorthand::variants;
use crate::words::text::{difference, edit_distance};
use crate::words::{Card, Conjugation, Mark, Presentation, QuizRules, Remark, VerbPhrase};

pub fn mark(card: &Card, typed: &str, mut rules: QuizRules) -> Mark {
    if let Some((verb, conjugation)) = card.known_verb().zip(card.conjugation) {
        return mark_a_verb(&verb, conjugation, &card.answers, typed, rules);
    }
    let (prompt, mut answers) = card.prompt_and_answers();
    let presentation = card.circumstances.presentation;
    let is_by_ear = presentation != Presentation::Shown;
    if is_by_ear {
        // « le » and « un » do not sound alike.
        rules.exact_articles = true;
        answers.extend(answers.iter().filter_map(|answer| in_the_other_gender(answer)).collect::<Vec<_>>());
    }
    let as_written = mark_among(prompt, &answers, typed, rules);
    // Copying the prompt is no way to read it aloud.
    if as_written.correct || (presentation != Presentation::Heard && words(prompt) == words(typed)) {
        return as_written;
    }
    mark_as_said(prompt, &answers, typed, rules, is_by_ear).unwrap_or(as_written)
}

/// Accepts an answer that is right once its figures and abbreviations are read aloud: « vingt » for « 20 ».
/// The reverse counts only by ear, and not where that one word or number is what the card teaches.
fn mark_as_said(prompt: &str, answers: &[String], typed: &str, rules: QuizRules, is_by_ear: bool) -> Option<Mark> {
    for form in answers.iter().flat_map(|answer| variants(answer)) {
        let is_the_whole_point = is_a_number(&in_full(&form, false)) || Article::split(&words(&form)).1.len() == 1;
        if is_the_whole_point && !is_by_ear {
            continue;
        }
        for is_feminine in [false, true] {
            let typed = if is_by_ear && !is_the_whole_point { &in_full(typed, is_feminine) } else { typed };
            let marked = mark_among(prompt, &[in_full(&form, is_feminine)], typed, rules);
            if marked.correct {
                return Some(Mark { expected: form, in_expected: 0..0, in_typed: 0..0, ..marked });
            }
        }
    }
    None
}

/// The subject may be typed too.
fn mark_a_verb(verb: &VerbPhrase, wanted: Conjugation, forms: &[String], typed: &str, rules: QuizRules) -> Mark {
    // In « nous lavons » the pronoun may be the verb's own.
    let subject = if mark_among("", forms, typed, rules).correct { None } else { Subject::opening(typed) };
    let start = subject.as_ref().map_or(0, |subject| subject.end_byte);
    let own = subject.as_ref().map_or(wanted, |subject| verb.cell_for(wanted, subject));
    let forms = if own == wanted { forms } else { &verb.forms(own) };
    let wanted = own;
    let mut marked = mark_among("", forms, &typed[start..], rules);
    let mistake = if marked.correct {
        subject.and_then(|subject| verb.mistake_in_the_subject(wanted, &subject, &marked.expected))
    } else {
        verb.mistake_in(wanted, &typed[start..]).or_else(|| verb.mistake_in(wanted, typed))
    };
    if let Some(Mistake { remark, advice }) = mistake {
        let (in_expected, in_typed) = difference(&marked.expected, &typed[start..]);
        marked = Mark { correct: false, remark: Some(remark), grammar_rule: advice, in_expected, in_typed, ..marked };
    }
    Mark { in_typed: start + marked.in_typed.start..start + marked.in_typed.end, ..marked }
}

fn mark_among(prompt: &str, answers: &[String], typed: &str, rules: QuizRules) -> Mark {
    let marked = mark_against_nearest(&French, prompt, answers, typed, |expected, typed| judge(expected, typed, rules));
    let article = || Article::parse(words(&marked.expected).first()?);
    let grammar_rule = match marked.remark {
        Some(Remark::Gender) => article().and_then(Article::gender).map(|gender| match gender {
            Gender::Feminine => phrase!("mark-feminine"),
            Gender::Masculine => phrase!("mark-masculine"),
        }),
        Some(Remark::Elision) if matches!(article(), Some(Article::Definite(_))) => Some(phrase!("mark-no-elision")),
        Some(Remark::Elision) => Some(phrase!("mark-elide")),
        _ => None,
    };
    Mark { grammar_rule, ..marked }
}

fn judge(expected: &Expected, typed: &[String], rules: QuizRules) -> Judgement {
    if typed.is_empty() {
        return (false, Some(Remark::Different));
    }
    let whole = compare(expected.before_the_gap, expected.words, typed);
    if whole != Likeness::Different {
        return whole.verdict(rules.strict_accents);
    }
    let (wanted, noun) = Article::split(expected.words);
    let (given, typed_noun) = Article::split(typed);
    let likeness = compare(&["le".to_owned()], noun, typed_noun);
    if likeness == Likeness::Different {
        let is_near = edit_distance(noun, typed_noun) <= (noun.concat().chars().count() / 3).max(1);
        return (false, Some(if is_near { Remark::Spelling } else { Remark::Different }));
    }
    let fault = match (wanted, given, expected.form.gender) {
        (_, None, _) => Some(Remark::MissingArticle),
        (Some(wanted), Some(given), noted) => article_fault(wanted, given, &noun[0], noted, rules.exact_articles),
        (None, Some(_), None) => Some(Remark::Spelling),
        // « maison (f) » asks for no article, but says enough to check one.
        (None, Some(given), Some(_)) if given.is_plural() && noun[0].ends_with(['s', 'x']) => None,
        (None, Some(given), Some(noted)) => article_fault(Article::Indefinite(noted), given, &noun[0], None, false),
    };
    if fault.is_some() { (false, fault) } else { likeness.verdict(rules.strict_accents) }
}

fn article_fault(wanted: Article, given: Article, noun: &str, noted: Option<Gender>, is_exact: bool) -> Option<Remark> {
    let must_elide = match wanted {
        Article::Elided => true,
        Article::Definite(_) => false,
        _ => elides(noun),
    };
    match (given, wanted.gender().or(noted)) {
        _ if wanted.is_plural() != given.is_plural() => Some(Remark::OtherArticle),
        (Article::Definite(_), _) if must_elide => Some(Remark::Elision),
        (Article::Elided, _) if !must_elide => Some(Remark::Elision),
        (_, Some(gender)) if given.gender().is_some_and(|given| given != gender) => Some(Remark::Gender),
        // « l’ » hides the gender, so « un » or « une » cannot be checked: the teacher decides.
        (Article::Indefinite(_), None) => Some(Remark::OtherArticle),
        _ => is_exact.then_some(Remark::OtherArticle),
    }
}
