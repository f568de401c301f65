//! `text`.

use mlua::Table;
use unicode_segmentation::UnicodeSegmentation;

use super::{Arg, Call, Function, Module, Place, Reply};
use crate::engine::Data;
use crate::i18n::{Lang, Phrase};
use crate::script::convert::to_lua;
use crate::words::{Card, Conjugation, Mark, PERSONS, Tense, VerbPhrase, folded, mark, rude_words_in};

const MOST_EXPECTED: usize = 100;
const MOST_SEARCHED: usize = 10_000;

pub static TEXT: Module = Module {
    name: "text",
    doc: "Text that is right for accents, which Lua's `string` is not, and translations.",
    functions: &[
        Function {
            signature: "upper(text: string): string",
            place: Place::Anywhere,
            doc: "`été` becomes `ÉTÉ`.",
            example: r#"assert(text.upper("été") == "ÉTÉ")"#,
            call: |call| call.give(call.arg(0).string()?.to_uppercase()),
        },
        Function {
            signature: "lower(text: string): string",
            place: Place::Anywhere,
            doc: "`ÉTÉ` becomes `été`.",
            example: r#"assert(text.lower("ÉTÉ") == "été")"#,
            call: |call| call.give(call.arg(0).string()?.to_lowercase()),
        },
        Function {
            signature: "len(text: string): integer",
            place: Place::Anywhere,
            doc: "The number of letters.",
            example: r#"assert(text.len("été") == 3)"#,
            call: |call| call.give(call.arg(0).string()?.graphemes(true).count()),
        },
        Function {
            signature: "sub(text: string, first: integer, last?: integer): string",
            place: Place::Anywhere,
            doc: "Like `string.sub`, but counts letters.",
            example: r#"assert(text.sub("été", 1, 2) == "ét")"#,
            call: |call| {
                let text = call.arg(0).string()?;
                let count = text.graphemes(true).count() as i64;
                let from_start = |index: i64| if index < 0 { count + index + 1 } else { index };
                let first = from_start(call.arg(1).integer()?);
                let last = from_start(call.arg(2).optional(Arg::integer)?.unwrap_or(-1));
                let letters = (1..).zip(text.graphemes(true)).filter(|(at, _)| (first..=last).contains(at));
                call.give(letters.map(|(_, letter)| letter).collect::<String>())
            },
        },
        Function {
            signature: "letters(text: string): string[]",
            place: Place::Anywhere,
            doc: "Its letters one by one, spaces and punctuation included.",
            example: r#"assert(text.letters("été")[3] == "é")"#,
            call: |call| call.give(call.arg(0).string()?.graphemes(true).collect::<Vec<_>>()),
        },
        Function {
            signature: "plain(text: string): string",
            place: Place::Anywhere,
            doc: "For comparing: no capitals, accents or ligatures, and one kind of apostrophe. `L’Œil` becomes `l'oeil`.",
            example: r#"assert(text.plain("Été") == "ete")"#,
            call: |call| call.give(folded(&call.arg(0).string()?)),
        },
        Function {
            signature: "find_rude(text: string): integer[][]",
            place: Place::Anywhere,
            doc: "For letters laid out by chance: the first and last letter of each rude word that they spell, in French or English, even inside another word. The text may have 10,000 letters.",
            example: r#"assert(text.find_rude("KPIPIZ")[1][2] == 5)"#,
            call: |call| {
                let text = call.arg(0).string()?;
                if text.graphemes(true).nth(MOST_SEARCHED).is_some() {
                    return call.arg(0).refuse("shorter");
                }
                let ends = rude_words_in(&text).into_iter().map(|letters| [letters.start + 1, letters.end]);
                call.give(ends.collect::<Vec<_>>())
            },
        },
        Function {
            signature: "mark(expected: string|string[], typed: string): Mark",
            place: Place::Anywhere,
            doc: "Marks a text as the host marks an answer, under the board's `accents` and `articles`. `expected` may have variants, as in `un(e) ami(e)`.",
            example: r#"assert(text.mark("l’école", "L'ecole").remark == "accents")"#,
            call: |call| {
                let expected = call.arg(0);
                let answers = if expected.value.is_table() {
                    expected.list()?.into_iter().take(MOST_EXPECTED).map(Arg::string).collect::<mlua::Result<_>>()?
                } else {
                    vec![expected.string()?]
                };
                if answers.is_empty() {
                    return call.arg(0).refuse("a text, or a list of at least one");
                }
                let card = Card { answers, ..Card::default() };
                give_a_mark(call, &mark(&card, &call.arg(1).string()?, call.host.settings.quiz.rules))
            },
        },
        Function {
            signature: "conjugate(verb: string, tense: Tense, person: integer): string[]?",
            place: Place::Anywhere,
            doc: "The accepted forms, the usual one first, without their subject. The verb may be a phrase, such as `faire ses devoirs`. `person` is from 1 (je) to 6 (ils). Nil for an unknown verb, or a form that does not exist.",
            example: r#"assert(text.conjugate("se laver", "passé composé", 1)[2] == "me suis lavée")"#,
            call: |call| {
                let name = call.arg(1).string()?;
                let Some(tense) = Tense::named(&name) else {
                    return call.arg(1).unknown("tense", &name, &Tense::NAMED.map(|(name, _)| name));
                };
                let person = call.arg(2).ordinal(PERSONS.len())?;
                let forms =
                    VerbPhrase::find(&call.arg(0).string()?).map(|verb| verb.forms(Conjugation { tense, person }));
                call.give(forms.filter(|forms| !forms.is_empty()))
            },
        },
        Function {
            signature: "format(template: Text, values: table): Text",
            place: Place::Anywhere,
            doc: "Replaces each `{name}` with `values.name`. A template in two languages gives a text in two languages.",
            example: r#"local words = text.format({ fr = "{n} cartes", en = "{n} cards" }, { n = 12 })"#,
            call: |call| {
                let template = call.arg(0).phrase()?;
                let values = call.arg(1).table()?;
                let filled = |lang| fill(template.get(lang), &call.arg(1), &values, lang);
                let french = filled(Lang::FR)?;
                let english = filled(Lang::EN)?;
                if french == english && !call.arg(0).value.is_table() {
                    return call.give(french);
                }
                call.give(to_lua(call.lua, &translations(&Phrase::translated(french, english)))?)
            },
        },
        Function {
            signature: "tr(text: Text): string",
            place: Place::View,
            doc: "The text in the language on screen. `draw` and `ui` do this by themselves.",
            example: r#"local heading = text.upper(text.tr { fr = "Gagné", en = "Won" })"#,
            call: |call| {
                let shown = call.shown(call.arg(0))?;
                call.give(shown)
            },
        },
    ],
};

pub fn give_a_mark(call: &Call, marked: &Mark) -> Reply {
    let fields = [
        ("correct", Data::Boolean(marked.correct)),
        ("expected", marked.expected.as_str().into()),
        ("remark", marked.remark.map(|remark| remark.name()).into()),
        ("message", marked.remark.map(|remark| translations(&remark.message())).into()),
    ];
    call.give(to_lua(call.lua, &Data::record(fields))?)
}

fn translations(phrase: &Phrase) -> Data {
    Data::record([("fr", phrase.get(Lang::FR).into()), ("en", phrase.get(Lang::EN).into())])
}

/// A value is put in as it is: braces in a team's name stay braces.
fn fill(template: &str, argument: &Arg, values: &Table, lang: Lang) -> mlua::Result<String> {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, open)) = rest.split_once('{') {
        let Some((name, after)) = open.split_once('}') else { break };
        let Some(value) = argument.part(values.raw_get(name)?).optional(Arg::phrase)? else {
            bail!("`text.format` has no value for {{{name}}}. Add `{name} = …` to its table.");
        };
        filled.extend([before, value.get(lang)]);
        rest = after;
        if filled.len() > 1 << 20 {
            return argument.refuse("shorter");
        }
    }
    Ok(filled + rest)
}
