use super::Remark::*;
use super::*;

const LENIENT: QuizRules =
    QuizRules { answering: crate::words::Answering::Typed, strict_accents: false, exact_articles: false };
const STRICT: QuizRules = QuizRules { strict_accents: true, exact_articles: true, ..LENIENT };

fn marked(expected: &str, typed: &str, rules: QuizRules) -> (bool, Option<Remark>) {
    let mark = mark(&Card::of("?", expected), typed, rules);
    (mark.correct, mark.remark)
}

#[test]
fn these_are_right_even_when_strict() {
    for (expected, typed) in [
        ("l’école", &["L'école ", "l´école", "l'e\u{301}cole", "l’ école"][..]),
        ("Ça va\u{a0}?", &["ça va"]),
        ("Ça va\u{202f}?", &["ça va", "Ça va?"]),
        ("la sœur", &["la soeur", "LA SŒUR"]),
        ("le vélo / la bicyclette", &["le vélo", "la bicyclette"]),
        ("le vélo/la bicyclette", &["le vélo", "la bicyclette"]),
        ("l'ambition (f)", &["l'ambition"]),
        ("un(e) ami(e)", &["un ami", "une amie", "un(e) ami(e)"]),
        ("(nous) allons", &["allons", "nous allons"]),
        ("(s’)asseoir", &["asseoir", "s'asseoir"]),
        ("il/elle va", &["il va", "elle va"]),
        ("il / elle / on va", &["il va", "on va"]),
        ("(il/elle) va", &["va", "elle va"]),
        ("il/elle est allé(e)", &["il est allé", "elle est allée"]),
        ("acteur/actrice", &["acteur", "actrice"]),
        ("l’acteur/actrice", &["l'acteur", "l'actrice"]),
        ("l’acteur/l’actrice", &["l'acteur", "l'actrice"]),
        ("un/une acteur/trice", &["un acteur", "une actrice"]),
        ("heureux(se)", &["heureux", "heureuse"]),
        ("allé(e)(s)", &["allé", "allées", "allés"]),
        ("km/h", &["km/h"]),
        ("le maître", &["le maitre"]),
        ("le gout", &["le goût"]),
        ("vingt et un", &["vingt-et-un"]),
        ("Oui, merci.", &["oui merci"]),
        ("?", &["?"]),
    ] {
        for typed in typed {
            assert_eq!(marked(expected, typed, STRICT), (true, None), "{typed} for {expected}");
        }
    }
}

#[test]
fn these_are_wrong_even_when_lenient() {
    for (expected, typed, remark) in [
        ("j’ai mangé", "j'ai mange", Accents),
        ("je mange", "je mangé", Accents),
        ("à", "a", Accents),
        ("où", "ou", Accents),
        ("là", "la", Accents),
        ("dû", "du", Accents),
        ("sûr", "sur", Accents),
        ("il a", "il à", Accents),
        ("là-bas", "la-bas", Accents),
        ("la table", "le table", Gender),
        ("la table", "un table", Gender),
        ("un(e) ami(e)", "un amie", Gender),
        ("l'ambition (f)", "un ambition", Gender),
        ("la table", "table", MissingArticle),
        ("l’école", "la école", Elision),
        ("un éléphant", "le éléphant", Elision),
        ("le hibou", "l'hibou", Elision),
        ("un hibou", "l'hibou", Elision),
        ("l’école", "un école", OtherArticle),
        ("la souris", "les souris", OtherArticle),
        ("le poisson", "le poison", Spelling),
        ("il/elle est allé(e)", "il est allée", Spelling),
        ("3,5", "35", Spelling),
        ("km/h", "km", Different),
        ("1/2", "2", Different),
        ("il/elle va", "il", Different),
        ("le chat", "", Different),
        ("(f)", "", Different),
        ("le chat", "la vache", Different),
    ] {
        assert_eq!(marked(expected, typed, LENIENT), (false, Some(remark)), "{typed} for {expected}");
    }
}

#[test]
fn accents_are_pointed_out_and_count_only_when_strict() {
    for (expected, typed) in [("l’élève", "l'eleve"), ("le garçon", "le garcon"), ("petit", "petît")] {
        assert_eq!(marked(expected, typed, LENIENT), (true, Some(Accents)));
        assert_eq!(marked(expected, typed, STRICT), (false, Some(Accents)));
    }
}

#[test]
fn another_article_of_the_same_gender_counts_unless_exact() {
    for (expected, typed) in [
        ("la table", "une table"),
        ("un éléphant", "l'éléphant"),
        ("un hôtel", "l'hôtel"),
        ("un hibou", "le hibou"),
        ("les ciseaux", "des ciseaux"),
        ("l'ambition (f)", "une ambition"),
    ] {
        assert_eq!(marked(expected, typed, LENIENT), (true, None), "{typed}");
        assert_eq!(marked(expected, typed, STRICT), (false, Some(OtherArticle)), "{typed}");
    }
}

#[test]
fn the_mark_points_at_the_difference() {
    for (expected, typed, pointed) in [
        ("le poisson", "le poison", ("s", "")),
        ("la tortue", " le tortue", ("la", "le")),
        ("l’école", "la école", ("l’", "la")),
        ("la fenêtre", "La fenetre.", ("ê", "e")),
    ] {
        let mark = mark(&Card::of("?", expected), typed, LENIENT);
        assert_eq!((&mark.expected[mark.in_expected], &typed[mark.in_typed]), pointed);
    }
}
