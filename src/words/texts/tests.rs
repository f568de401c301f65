use super::*;
use crate::words::{Card, QuizRules, mark};

fn text(written: &str) -> Text {
    Text { written: written.into(), ..Text::default() }
}

fn gaps(written: &str, listed: &[Card]) -> Vec<String> {
    let cards = cards_of_texts(&[text(written)], listed).into_iter().filter(|card| !card.is_jumbled());
    cards.map(|card| format!("{} → {}", card.prompt.unwrap(), card.answers[0])).collect()
}

#[test]
fn sentences_end_where_a_grammar_ends_them() {
    let rows = include_str!("../../../tests/french/sentences.tsv").lines().filter(|row| !row.starts_with('#'));
    let mut wrong = Vec::new();
    for row in rows.filter(|row| !row.is_empty()).map(|row| row.replace("\\n", "\n")) {
        let expected: Vec<&str> = row.split(" ¦ ").collect();
        let got = text(&expected.join(" ")).sentences();
        if got != expected {
            wrong.push(got);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_stray_star_is_text() {
    for (written, plain, starred) in [
        ("Je me *lève* tôt.", "Je me lève tôt.", "lève"),
        ("Je me **lève** tôt.", "Je me lève tôt.", "lève"),
        ("Je me *lève tôt. Je *pars*.", "Je me *lève tôt. Je pars.", "pars"),
        ("Un hôtel 3* ou 4*, et 5 * 3 * 2.", "Un hôtel 3* ou 4*, et 5 * 3 * 2.", ""),
        ("*** Fin *", "*** Fin *", ""),
    ] {
        let (got, gaps) = text(written).unstarred();
        assert_eq!((&*got, &*gaps.into_iter().map(|gap| &got[gap]).collect::<String>()), (plain, starred));
    }
}

#[test]
fn gaps_are_the_stars_or_else_the_listed_words_or_else_the_verbs() {
    let listed = [Card::of("apple", "la pomme")];
    let plain = "Le matin, nous achetons des pommes. Hier, ma sœur a ouvert la petite porte.";
    assert_eq!(gaps(&plain.replace("matin", "*matin*"), &listed), ["Le ___, nous achetons des pommes. (m…) → matin"]);
    let expected = [
        "Le matin, nous achetons des ___. (apple) → pommes",
        "Hier, ma sœur ___ la petite porte. (ouvrir, passé composé) → a ouvert",
    ];
    assert_eq!(gaps(plain, &listed), expected);
    assert_eq!(
        gaps("Ce matin, elle *s’est levée* très tôt.", &[]),
        ["Ce matin, elle ___ très tôt. (se lever, passé composé) → s’est levée"]
    );
    assert_eq!(gaps(plain, &[])[0], "Le matin, nous ___ des pommes. (acheter) → achetons");
}

#[test]
fn a_verb_has_the_cue_of_its_sentence_and_both_its_spellings() {
    for (written, cue) in [
        ("Maman veut que nous *allions* au parc.", "(aller, subjonctif)"),
        ("Elle disait que nous *allions* au parc.", "(aller, imparfait)"),
        ("Il faut que je *mange* du pain.", "(manger, subjonctif)"),
        ("Le lundi, je *suis* des cours de danse.", "(suivre)"),
        ("Le lundi, je *suis* en cours de danse.", "(être)"),
    ] {
        assert!(gaps(written, &[])[0].contains(cue), "{:?}", gaps(written, &[]));
    }
    let card = &cards_of_texts(&[text("Je *paye* le pain à la caisse.")], &[])[0];
    assert!(card.answers == ["paye", "paie"] && !card.choices.contains(&"paie".into()));
}

#[test]
fn a_bare_sentence_shows_its_neighbour_and_may_be_typed_whole() {
    let written = "Où est Marie ce soir ? Elle *dort*.";
    assert_eq!(gaps(written, &[]), ["Où est Marie ce soir ? Elle ___. (dormir) → dort"]);
    let card = &cards_of_texts(&[text(written)], &[])[0];
    assert!(mark(card, "elle dort", QuizRules::default()).correct && !mark(card, "dors", QuizRules::default()).correct);
}

#[test]
fn a_dialogue_gives_words_and_sentences_to_put_in_order() {
    let written = "Léa : Tu viens ce soir ?\nTom : Non, je travaille.\nLéa : Et demain ?\nTom : Demain, je suis libre.";
    let cards = cards_of_texts(&[text(written)], &[]);
    assert!(cards.iter().any(|card| card.jumbled_parts() == Some(vec!["Non,", "je", "travaille."])));
    let passage = cards.iter().find(|card| card.is_a_passage()).unwrap();
    assert_eq!(passage.instruction.as_deref(), Some("Léa : Tu viens ce soir ?"));
    assert_eq!(passage.jumbled_parts().unwrap(), written.lines().skip(1).collect::<Vec<_>>());
}

proptest::proptest! {
    #[test]
    fn any_text_gives_cards_whose_gaps_have_answers(written in "(je |suis |é|M\\. |[*«»()\"/.?…_'’ \n-]|Le |œuf ){0,60}") {
        for card in cards_of_texts(&[text(&written)], &[]) {
            proptest::prop_assert!(card.prompt.is_some() && card.french().is_some());
        }
    }
}
