//! Which side is the prompt, where the list starts, and what is said when that is a guess.

use super::*;

fn is_a_guess(text: &str) -> bool {
    imported(text).is_a_guess()
}

#[test]
fn a_gap_or_a_question_mark_is_a_prompts() {
    let gaps = "Je ___ content.,suis\nNous ___ au parc.,allons\nIls ___ faim.,ont";
    let cards = "Je ___ content. > suis; Nous ___ au parc. > allons; Ils ___ faim. > ont";
    expect(&[
        (gaps, cards),
        (&format!("Question,Réponse\n{gaps}"), cards),
        ("suis;Je ___ content.\nallons;Nous ___ au parc.\nont;Ils ___ faim.", cards),
        ("Je ___ content.\nsuis\nNous ___ au parc.\nallons\nIls ___ faim.\nont", cards),
        ("Tu ..... faim. = as\nIl ..... faim. = a", "Tu ___ faim. > as; Il ___ faim. > a"),
        ("Dix plus deux ?,12\nDix plus trois ?,13", "Dix plus deux ? > 12; Dix plus trois ? > 13"),
        ("1;Un plus un ?;2\n2;Dix moins un ?;9", "Un plus un ? > 2; Dix moins un ? > 9"),
        (
            "Paris;Quelle est la capitale ?\nla Seine;Quel fleuve y passe ?",
            "Quelle est la capitale ? > Paris; Quel fleuve y passe ? > la Seine",
        ),
        (
            "Où est la gare ?;Where is the station?\nJ’ai froid;I am cold",
            "Where is the station? > Où est la gare ?; I am cold > J’ai froid",
        ),
    ]);
    assert!(!is_a_guess(gaps));
}

#[test]
fn a_gap_among_translations_and_a_translation_among_gaps_are_each_read_for_what_they_are() {
    let (words, cards) = (
        "le chien = the dog\nle chat = the cat\nla maison = the house",
        "the dog > le chien; the cat > le chat; the house > la maison",
    );
    for (line, card) in [
        ("Il ___ grand = est", "Il ___ grand > est"),
        ("Elle ___ faim. = a", "Elle ___ faim. > a"),
        ("J’habite à ___ = I live in", "I live in > J’habite à ___"),
        ("parce que ___ = because", "because > parce que ___"),
    ] {
        expect(&[(&format!("{words}\n{line}"), &format!("{cards}; {card}"))]);
    }
    let mixed = imported("je voudrais… = I would like\nIl ___ grand. = est\nTu ___ faim. = as");
    assert!(!format!("{:?}", mixed.cards[0]).contains("___"));
}

#[test]
fn headings_say_which_side_is_asked() {
    expect(&[
        ("Réponse;Question\nfroid;le contraire de chaud", "le contraire de chaud > froid"),
        ("question,answer\nla capitale de l’Italie,Roma", "la capitale de l’Italie > Roma"),
        ("Mot;Définition\nle chat;un animal qui miaule", "un animal qui miaule > le chat"),
        ("Français;Anglais\nrose;pink\nAnglais;Français\norange;orange (e)", "pink > rose; orange > orange (e)"),
    ]);
}

#[test]
fn a_heading_is_looked_for_only_above_the_first_pair() {
    expect(&[
        (
            "dog,le chien\ncat,le chat\nGerman,allemand\nhouse,la maison\nto eat,manger",
            "dog > le chien; cat > le chat; German > allemand; house > la maison; to eat > manger",
        ),
        (
            "English,French\nGerman,allemand\nSpanish,espagnol\nItalian,italien\nhouse,la maison",
            "German > allemand; Spanish > espagnol; Italian > italien; house > la maison",
        ),
        ("German,allemand\nhouse,la maison", "German > allemand; house > la maison"),
        ("level,niveau\nthe house,la maison", "level > niveau; the house > la maison"),
        ("the dog,le chien\nword,mot\nanswer,réponse", "the dog > le chien; word > mot; answer > réponse"),
        (
            "the dog = le chien\nvocabulary list = la liste\npage 3 = la page trois",
            "the dog > le chien; vocabulary list > la liste; page 3 > la page trois",
        ),
        (
            "Nom : ......\nConsigne : apprends ces mots pour jeudi\nthe dog = le chien\nthe cat = le chat",
            "the dog > le chien; the cat > le chat",
        ),
        ("mère,mother\nje,I\ntu,you\nil,he", "mother > mère; I > je; you > tu; he > il"),
    ]);
}

#[test]
fn a_direction_that_nothing_tells_is_called_a_guess_until_the_teacher_picks() {
    for text in ["chaud;froid\ngrand;petit", "taxi;taxi\nradio;radio", "1789;la Révolution\n1515;Marignan"] {
        assert!(is_a_guess(text), "{text}");
        let picks = picking(&[(1, Role::Prompt)]);
        assert!(!WordList::of_text(text).unwrap().cards(&picks).unwrap().is_a_guess());
    }
    for text in ["the dog;le chien", "Anglais;Français\ntaxi;taxi", "1;un\n2;deux", "la banane\nla liberté"] {
        assert!(!is_a_guess(text), "{text}");
    }
}

#[test]
fn a_row_typed_the_other_way_is_turned_round_and_said_so() {
    let text = "the dog = le chien\nle chat = the cat\nthe cow = la vache\nthe bird = l’oiseau";
    expect(&[(text, "the dog > le chien; the cat > le chat; the cow > la vache; the bird > l’oiseau")]);
    assert!(is_a_guess(text));
}

#[test]
fn lists_side_by_side_or_across_the_page_give_every_pair() {
    let cards = "the dog > le chien; the cat > le chat; the cow > la vache";
    expect(&[
        ("le chien\tle chat\tla vache\nthe dog\tthe cat\tthe cow", cards),
        ("Français\tAnglais\tFrançais\tAnglais\nle chien\tthe dog\tla vache\tthe cow\nle chat\tthe cat", cards),
        ("le chien\tthe dog\t\tla vache\tthe cow\nle chat\tthe cat", cards),
        ("le chien\t\t\tthe dog\nle chat\tthe cat\nla vache\t\tthe cow", cards),
        ("la liberté, la loi, les droits", "la liberté > ; la loi > ; les droits > "),
    ]);
}
