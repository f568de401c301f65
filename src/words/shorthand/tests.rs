use super::*;

/// The forms between bars, after a question mark if the reading is a guess.
fn spelt_out(answer: &str) -> String {
    let reading = read(answer);
    let forms: Vec<&str> = reading.forms.iter().map(|form| form.text.as_str()).collect();
    format!("{}{}", if reading.is_a_guess { "? " } else { "" }, forms.join("|"))
}

#[track_caller]
fn expect(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases.iter().filter(|(answer, forms)| spelt_out(answer) != *forms).collect();
    let found: Vec<_> = wrong.iter().map(|(answer, _)| format!("{answer} gave {}", spelt_out(answer))).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn text_without_shorthand_stays_whole() {
    for answer in [
        "Oui, merci\u{a0}!",
        "Du poisson, s’il te plaît.",
        "un café, s'il vous plaît",
        "km/h",
        "5 m/s",
        "1/2",
        "24h/24",
        "3,5",
        "10 m.",
        "prends-le",
        "Paul, le chat",
        "Il pleut ; je reste ici.",
        "un arc-en-ciel",
        "y a-t-il",
        "est-ce que",
        "M. Dupont",
        "(sans fin",
    ] {
        assert_eq!(spelt_out(answer), answer);
    }
}

#[test]
fn a_semicolon_or_a_spaced_slash_parts_whole_answers() {
    expect(&[
        ("grand; gros", "grand|gros"),
        ("grand\u{a0}; très gros ; énorme", "grand|très gros|énorme"),
        ("Bonjour ! ; Salut !", "Bonjour !|Salut !"),
        ("le vélo / la bicyclette", "le vélo|la bicyclette"),
        ("avoir faim / soif", "avoir faim|soif"),
        ("1 / 2", "1|2"),
    ]);
}

#[test]
fn a_slash_between_words_of_one_class_parts_only_them() {
    expect(&[
        ("s’il te/vous plaît", "s’il te plaît|s’il vous plaît"),
        ("il / elle / on va", "il va|elle va|on va"),
        ("je me/te lave", "je me lave|je te lave"),
        ("donne-moi/lui", "donne-moi|donne-lui"),
        ("jouer à/de", "jouer à|jouer de"),
        ("en/pendant deux heures", "en deux heures|pendant deux heures"),
        ("l’acteur/actrice", "l’acteur|l’actrice"),
        ("le chanteur/chanteuse", "le chanteur|la chanteuse"),
        ("il/elle est grand/grande", "il est grand|elle est grande"),
        ("80/quatre-vingts", "80|quatre-vingts"),
    ]);
}

#[test]
fn a_slash_before_a_new_phrase_parts_whole_answers() {
    expect(&[
        ("le vélo/la bicyclette", "le vélo|la bicyclette"),
        ("salut/au revoir", "salut|au revoir"),
        ("je suis/tu es", "je suis|tu es"),
        ("près de/à côté de", "près de|à côté de"),
        ("merci beaucoup/merci bien", "merci beaucoup|merci bien"),
        ("animal/le chien", "animal|le chien"),
        ("assieds-toi/tu peux venir", "assieds-toi|tu peux venir"),
    ]);
}

#[test]
fn any_other_slash_is_a_guess() {
    expect(&[
        ("au revoir/salut", "? au revoir|salut"),
        ("bonjour/bonne journée", "? bonjour|bonne journée"),
        ("vite/tout de suite", "? vite|tout de suite"),
        ("se promener/marcher", "? se promener|marcher"),
        ("il est grand/petit", "? il est grand|il est petit"),
        ("je/tu vais/vas", "? je vais|tu vas"),
        ("avoir faim/soif", "? avoir faim|avoir soif"),
        ("bon/mauvais temps", "? bon temps|mauvais temps"),
        ("la pomme de terre/patate", "? la pomme de terre|la pomme de patate|la patate"),
        ("prendre/attraper le bus", "? prendre le bus|attraper le bus|prendre"),
    ]);
}

#[test]
fn brackets_hold_optional_words_with_alternatives_of_their_own() {
    expect(&[
        ("(nous) allons", "allons|nous allons"),
        ("[se] laver", "laver|se laver"),
        ("laver (se)", "laver|se laver"),
        ("asseoir (s’)", "asseoir|s’asseoir"),
        ("il (re)part", "il part|il repart"),
        ("près (de)", "près|près de"),
        ("(Il est) midi (pile).", "midi.|midi pile.|Il est midi.|Il est midi pile."),
        ("j’ai (peu de/trop de) temps", "j’ai temps|j’ai peu de temps|j’ai trop de temps"),
    ]);
}

#[test]
fn an_ending_is_read_however_it_is_set_off() {
    for written in
        ["heureux, -euse", "heureux (-euse)", "heureux(se)", "heureux/euse", "heureux, heureuse", "heureux -se"]
    {
        assert_eq!(spelt_out(written), "heureux|heureuse", "{written}");
    }
    expect(&[
        ("petit (e)", "petit|petite"),
        ("petit, -te", "petit|petite"),
        ("étudiant·e·s", "étudiant|étudiante|étudiants|étudiantes"),
        ("un.e acteur.rice", "un acteur|une actrice"),
        ("italien, -ienne", "italien|italienne"),
        ("bon/ne", "bon|bonne"),
        ("beau (belle)", "beau|belle"),
        ("blanc(he)", "blanc|blanche"),
        ("le journal (-aux)", "le journal|les journaux"),
        ("le boulanger, -ère", "le boulanger|la boulangère"),
        ("un ami, une amie", "un ami|une amie"),
        ("il/elle est allé(e)", "il est allé|elle est allée"),
    ]);
}

#[test]
fn a_note_is_left_out_and_an_abbreviation_spelt_out() {
    for written in ["maison (f)", "maison [f]", "maison n.f.", "maison, nf", "maison (n. f.)", "maison(f)"] {
        assert!(read(written).forms == [Form { text: "maison".into(), gender: Some(Gender::Feminine) }], "{written}");
    }
    expect(&[
        ("vite adv.", "vite"),
        ("penser à qqn", "penser à quelqu’un|penser à qqn"),
        ("voir qn/qch", "voir quelqu’un|voir qn|voir quelque chose|voir qch"),
    ]);
}

#[test]
fn endless_shorthand_is_cut_short() {
    assert_eq!(read(&(0..300).map(|n| format!("(a{n}) ")).collect::<String>()).forms.len(), MOST_FORMS - 1);
}
