//! Lists as people type them. The files that they save are tested through the command, in `tests/host`.

mod accounting;
mod direction;
mod documents;
mod exports;
mod files;
mod prose;
mod quizzes;
mod roles;
mod shapes;

use super::*;
use crate::words::Card;

fn imported(text: &str) -> Imported {
    WordList::of_text(text).and_then(|list| list.cards(&Picks::default())).unwrap()
}

fn picking(roles: &[(usize, Role)]) -> Picks {
    let roles = roles.iter().map(|&(column, role)| RolePick { table: None, column, role }).collect();
    Picks { roles, ..Picks::default() }
}

fn summary(text: &str, picks: Picks) -> String {
    WordList::of_text(text)
        .and_then(|list| list.cards(&picks))
        .map_or_else(|refusal| refusal.english(), |list| summary_of(&list))
}

/// Each card as `prompt > answer`, then the lines skipped for another reason than being a heading.
fn summary_of(imported: &Imported) -> String {
    let card = |(_, card): &(usize, Card)| {
        format!("{} > {}", card.prompt.as_ref().or(card.picture.as_ref()).unwrap(), card.answers.join(" / "))
    };
    let skips = imported.skipped.iter().filter(|skip| !skip.is_a_heading).map(|skip| format!("skip {}", skip.line));
    imported.cards.iter().map(card).chain(skips).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn expect(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|(text, expected)| (text, expected, summary(text, Picks::default())))
        .filter(|(_, expected, found)| found != *expected)
        .map(|(text, _, found)| format!("{text:?} gave {found}"))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn typed_lists_may_mix_their_signs_and_markers() {
    let pairs = "bread > le pain; milk > le lait; water > l’eau";
    expect(&[
        ("le pain = bread\nle lait - milk\nl’eau : water", pairs),
        ("Leçon 2 : à table\n•\tle pain : bread\n•\tle lait : milk\nLeçon 3 : à boire\n•\tl’eau : water", pairs),
        ("a) bread → le pain\nb) milk → le lait\nc) water → l’eau", pairs),
        ("1 - le pain - bread\n2 - le lait - milk\n3 - l’eau - water", pairs),
        ("le pain (bread)\nle lait (milk)\nl’eau (water)", pairs),
        ("le pain ..... bread\nle lait .... milk\nl’eau ...... water", pairs),
        ("le pain    bread\nle lait    milk\nl’eau      water", pairs),
        ("- **le pain** – bread\n- **le lait** – milk\n- **l’eau** – water", pairs),
        ("le pain,bread;le lait,milk;l’eau,water;", pairs),
        ("sep=;\nle pain;bread\nle lait;milk\nl’eau;water", pairs),
        ("8:30 : huit heures et demie\n12:00 : midi", "8:30 > huit heures et demie; 12:00 > midi"),
        ("chien = dog", "dog > chien"),
    ]);
}

#[test]
fn the_french_is_found_with_no_header_in_either_place() {
    for (french, other) in [
        ("manger\tboire\tdormir", "to eat\tto drink\tto sleep"),
        ("rouge\tvert\tjaune", "red\tgreen\tyellow"),
        ("la maison\tla rue\tle livre", "la casa\tla calle\tel libro"),
        ("lundi\tmardi\tmercredi", "Montag\tDienstag\tMittwoch"),
        ("bonjour\tmerci\tau revoir", "مرحبا\tشكرا\tوداعا"),
        ("le chat\tla chaise\tl’arbre", "il gatto\tla sedia\tl’albero"),
    ] {
        let pairs = || french.split('\t').zip(other.split('\t'));
        let expected = pairs().map(|(french, other)| format!("{other} > {french}")).collect::<Vec<_>>().join("; ");
        let (first, second): (String, String) =
            pairs().map(|(a, b)| (format!("{a}\t{b}\n"), format!("{b}\t{a}\n"))).unzip();
        expect(&[(&first, &expected), (&second, &expected)]);
    }
}

#[test]
fn other_columns_are_left_aside() {
    expect(&[
        (
            "1;le toit;/twa/;the roof;Le toit de la maison est rouge.\n2;la porte;/pɔʁt/;the door;Ferme la porte de la classe !",
            "the roof > le toit; the door > la porte",
        ),
        (
            "cuisine,le four,m,oven\ncuisine,la tasse,f,cup\nsalon,le tapis,m,rug\nsalon,la lampe,f,lamp",
            "oven > le four; cup > la tasse; rug > le tapis; lamp > la lampe",
        ),
        (
            "Classe;5B\nMot en français;Tagalog\nle chien;aso\nMot en français;Tagalog\nle chat;pusa",
            "aso > le chien; pusa > le chat",
        ),
        ("1;un\n2;deux\n21;vingt et un", "1 > un; 2 > deux; 21 > vingt et un"),
        ("1;la banane\n2;la liberté", "🍌 > la banane; la liberté > "),
        ("🍎;la pomme\n🍐;la poire", "🍎 > la pomme; 🍐 > la poire"),
        (
            "French;français\nGerman;allemand\nSpanish;espagnol",
            "French > français; German > allemand; Spanish > espagnol",
        ),
    ]);
}

#[test]
fn where_both_are_french_the_first_is_the_prompt() {
    expect(&[
        ("chaud;froid\ngrand;petit\nlourd;léger", "chaud > froid; grand > petit; lourd > léger"),
        (
            "Question;Réponse\nQui miaule ?;le chat\nQui aboie ?;le chien",
            "Qui miaule ? > le chat; Qui aboie ? > le chien",
        ),
        ("Qui miaule ?\nLe chat.\nQui aboie ?\nLe chien.", "Qui miaule ? > Le chat.; Qui aboie ? > Le chien."),
    ]);
}

#[test]
fn a_line_without_its_partner_is_reported_and_shifts_nothing() {
    expect(&[
        (
            "le pain\nthe bread\nle lait\nle beurre\nthe butter\nle sel\nthe salt",
            "the bread > le pain; the butter > le beurre; the salt > le sel; skip 3",
        ),
        ("le pain;bread\n\n\nle lait;\nle pain;bread\n;salt", "bread > le pain; skip 4; skip 5; skip 6"),
    ]);
}

#[test]
fn french_alone_keeps_its_commas_hyphens_and_notes() {
    expect(&[(
        "Mes mots\nla grand-mère\noui, merci\nl’ambition (f)\nle vélo / la bicyclette",
        "@grand-mere > la grand-mère; oui, merci > ; l’ambition (f) > ; 🚲 > le vélo / la bicyclette",
    )]);
}

#[test]
fn a_verb_table_gives_a_card_a_cell_and_no_report() {
    let cards =
        "j’___ (avoir) > ai; tu ___ (avoir) > as; il/elle ___ (avoir) > a; je ___ (être) > suis; tu ___ (être) > es";
    expect(&[
        ("Le présent\n;je;tu;il/elle\navoir;ai;as;a\nêtre;suis;es;", cards),
        ("verbe\tnous\tvous\tils\naller\tnous allons\t\t", "aller (nous) > nous allons"),
        (",aller\nje,vais\ntu,vas\nil,va", "je ___ (aller) > vais; tu ___ (aller) > vas; il ___ (aller) > va"),
    ]);
    assert_eq!(imported(",aller\nje,vais\ntu,vas\nil,va").skipped, []);
}

#[test]
fn text_stays_text() {
    expect(&[
        (
            "=1+1\tdeux\n<b>bold</b>\tle gras\nC:\\new\tle dossier",
            "=1+1 > deux; <b>bold</b> > le gras; C:\\new > le dossier",
        ),
        (
            "\"Hi\" he said\til a dit salut\n\"open\touvert\nthe end\tla fin",
            "\"Hi\" he said > il a dit salut; \"open > ouvert; the end > la fin",
        ),
        ("\"two\nlines\";deux lignes\nthe end;la fin\nalone;", "two lines > deux lignes; the end > la fin; skip 4"),
    ]);
}

#[test]
fn gift_has_gaps_pairs_weights_and_escapes() {
    let text = "$CATEGORY: a\n\nNous {=allons#bien ~allez} au parc.\n\n::2::[html]<p>1 \\= 1 ?</p> {\n~%100%oui\n~%-50%non\n}\nAssociez. {=cat -> le chat =dog -> le chien}\n\nRacontez. {}\n\nCombien ? {#3}";
    expect(&[(
        text,
        "Nous ___ au parc. > allons; 1 = 1 ? > oui; cat > le chat; dog > le chien; Racontez. > ; skip 13",
    )]);
    assert_eq!(WordList::of_text(text).unwrap().cards(&Picks::default()).unwrap().cards[0].1.choices, ["allez"]);
}

#[test]
fn the_teacher_may_swap_pick_and_split() {
    let text = "courir, filer;to run;rennen";
    assert_eq!(summary(text, Picks { splits_on_commas: true, ..Picks::default() }), "to run > courir / filer");
    assert_eq!(summary(text, picking(&[(0, Role::Prompt)])), "courir, filer > to run");
    assert_eq!(summary(text, picking(&[(2, Role::Prompt)])), "rennen > courir, filer");
}

#[test]
fn a_picture_needs_an_english_prompt_to_agree_and_never_answers_a_french_one() {
    let pictures = |text: &str| {
        WordList::of_text(text)
            .unwrap()
            .cards(&Picks::default())
            .unwrap()
            .cards
            .into_iter()
            .map(|(_, card)| card.picture.unwrap_or("-".into()))
            .collect::<String>()
    };
    assert_eq!(pictures("the dog;le chien\nthe lawyer;l’avocat\nthe train of thought;le train"), "🐕@avocat-metier-");
    assert_eq!(pictures("der Hund;le chien\nder Anwalt;l’avocat"), "🐕-");
    assert_eq!(pictures("Qui est-ce qui aboie ?;le chien"), "-");
}

#[test]
fn a_stray_no_break_space_goes_and_a_typographic_one_stays() {
    expect(&[("the\u{a0}roof\tle\u{a0}toit\u{a0}!", "the roof > le toit\u{a0}!")]);
}

#[test]
fn a_sheet_with_no_french_is_reported_beside_those_that_have_some() {
    let sheets = ["Exported from\tthe app", "the dog\tle chien", "le chat\tthe cat"]
        .map(|text| sheets_of_text(text).unwrap().remove(0));
    let imported = WordList::of_sheets(sheets.into()).cards(&Picks::default()).unwrap();
    assert!(imported.cards.len() == 2 && imported.cards[1].1.answers == ["le chat"] && imported.skipped.len() == 1);
}
