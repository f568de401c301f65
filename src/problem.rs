//! What is wrong in a user's file: where, why, and what to do about it.

use crate::i18n::{Lang, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        if self == Severity::Error { "error" } else { "warning" }
    }
}

/// Code tells what has gone wrong by the kind. The message is for people alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// This is the id of one of the catalogues' messages.
    Message(&'static str),
    /// Lua has met nil where it needed a value.
    NilValue,
    Untranslated,
    IgnoredResult,
    ControlOffScreen,
    ControlUnderTheBar,
    ControlsOverlap,
    ControlTooSmall,
    TextTooSmall,
    HiddenMain,
    UnreadableText,
    IdleBot,
    DeadEnd,
    HiddenState,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

/// The details are boxed in [`Problem`], which travels in the `Result` of every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub severity: Severity,
    pub kind: Kind,
    pub file: String,
    /// Lines and columns count from 1. A problem with the whole file stands on its first line.
    pub line: usize,
    pub column: usize,
    /// The excerpt is the line itself, or is empty for a problem with the whole file.
    pub excerpt: String,
    /// The message gives the cause, then the remedy.
    pub message: Phrase,
    /// These lines of the game were running. The innermost comes first.
    pub traceback: Vec<Frame>,
    /// A match between bots with this seed showed the problem.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    pub function: Option<String>,
}

impl std::fmt::Display for Frame {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}:{}", self.file, self.line)?;
        match &self.function {
            Some(name) => write!(out, " ({name})"),
            None => Ok(()),
        }
    }
}

impl std::ops::Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

const LONGEST_EXCERPT: usize = 160;

impl Problem {
    pub fn in_file(file: impl Into<String>, message: impl Into<Phrase>) -> Problem {
        let message = message.into();
        Problem(Box::new(Details {
            severity: Severity::Error,
            kind: message.id().map_or(Kind::Other, Kind::Message),
            file: file.into(),
            line: 1,
            column: 1,
            excerpt: String::new(),
            message,
            traceback: Vec::new(),
            seed: None,
        }))
    }

    pub fn at(mut self, line: usize, column: usize, excerpt: &str) -> Problem {
        self.0.line = line;
        self.0.column = column;
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        self.0.excerpt = excerpt.trim_end().chars().take(LONGEST_EXCERPT).map(printable).collect();
        self
    }

    pub fn of_kind(mut self, kind: Kind) -> Problem {
        self.0.kind = kind;
        self
    }

    pub fn with_traceback(mut self, traceback: Vec<Frame>) -> Problem {
        self.0.traceback = traceback;
        self
    }

    pub fn followed_by(mut self, sentence: Phrase) -> Problem {
        self.0.message = self.message.clone() + sentence;
        self
    }

    pub fn with_seed(mut self, seed: u64) -> Problem {
        self.0.seed = Some(seed);
        self.followed_by(phrase!("problem-seed", seed))
    }

    pub fn as_warning(&self) -> Problem {
        Problem(Box::new(Details { severity: Severity::Warning, ..(*self.0).clone() }))
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Returns the file's own name, and the line.
    pub fn place(&self) -> Phrase {
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        phrase!("problem-place", file, line = self.line)
    }

    /// Tells a problem with a whole file in one sentence.
    pub fn with_its_file(&self) -> Phrase {
        self.message.clone() + format!("({})", self.file).into()
    }

    /// A terminal gets `file:line:column`, the message, and the line with a pointer.
    pub fn render(&self, lang: Lang) -> String {
        let Details { file, line, column, excerpt, .. } = &*self.0;
        let severity = match self.severity {
            Severity::Error => lang.tr("problem-error"),
            Severity::Warning => lang.tr("problem-warning"),
        };
        let mut text = format!("{file}:{line}:{column}: {severity} {}", self.message.get(lang));
        if !excerpt.is_empty() {
            text += &format!("\n{line:>5} | {excerpt}\n      | {:>1$}", "^", (*column).min(LONGEST_EXCERPT));
        }
        for (depth, frame) in self.traceback.iter().enumerate() {
            let lead = if depth == 0 { lang.tr("problem-in") } else { lang.tr("problem-called-from") };
            text += &format!("\n      {lead} {frame}");
        }
        text
    }
}

pub fn has_errors(problems: &[Problem]) -> bool {
    problems.iter().any(Problem::is_error)
}

/// Returns the known word that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let word: String = word.chars().take(80).collect::<String>().to_lowercase();
    let slips_allowed = (word.chars().count() / 3).clamp(1, 3);
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let slips = strsim::damerau_levenshtein(&word, &candidate);
        let shares_start =
            word.len().min(candidate.len()) >= 3 && (word.starts_with(&candidate) || candidate.starts_with(&word));
        (slips <= slips_allowed || shares_start).then_some(slips)
    };
    let near = known.iter().map(AsRef::as_ref).filter_map(|candidate| Some((distance(candidate)?, candidate)));
    near.min().map(|(_, best)| best)
}

/// The remedy for an unknown word is the likely one, or else all those that would have worked.
pub fn suggestion(word: &str, known: &[impl AsRef<str>]) -> Phrase {
    match closest(word, known) {
        Some(likely) => phrase!("suggest-likely", likely),
        None if known.is_empty() => phrase!("suggest-nothing"),
        None => {
            let all = known.iter().map(AsRef::as_ref).take(60).collect::<Vec<_>>().join(", ");
            phrase!("suggest-all", all)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_gets_the_likely_word_and_anything_else_the_list() {
        let known = ["length", "rect", "answer"];
        assert_eq!(suggestion("lenght", &known).english(), "Did you mean `length`?");
        assert_eq!(suggestion("rectangle", &known).english(), "Did you mean `rect`?");
        assert_eq!(suggestion("zebra", &known).english(), "Choose from: length, rect, answer.");
    }

    #[test]
    fn a_problem_points_at_its_column() {
        let problem = Problem::in_file("a.toml", "Wrong.").at(3, 5, "x = y\r");
        assert_eq!(problem.render(Lang::EN), "a.toml:3:5: error: Wrong.\n    3 | x = y\n      |     ^");
    }
}
