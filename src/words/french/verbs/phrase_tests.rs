//! Whole sentences, as a grammar's rules give them.

use super::tense::person_named;
use super::*;
use crate::words::{Card, QuizRules, Remark, mark};

/// Each line has a phrase, a tense, and a sentence for each of some subjects.
const SENTENCES: &str = "
faire ses devoirs | présent | je fais mes devoirs; tu fais tes devoirs; il fait ses devoirs; nous faisons nos devoirs; vous faites vos devoirs; ils font leurs devoirs; on fait ses devoirs
faire ses devoirs | passé composé | j’ai fait mes devoirs; tu as fait tes devoirs; elle a fait ses devoirs; nous avons fait nos devoirs; elles ont fait leurs devoirs
faire ses devoirs | futur proche | je vais faire mes devoirs; nous allons faire nos devoirs; ils vont faire leurs devoirs
faire ses devoirs | subjonctif | que je fasse mes devoirs; qu’il fasse ses devoirs; qu’elle fasse ses devoirs; qu’on fasse ses devoirs; que vous fassiez vos devoirs; qu’elles fassent leurs devoirs
faire mes devoirs | imparfait | tu faisais tes devoirs; nous faisions nos devoirs
ranger sa chambre | présent | je range ma chambre; tu ranges ta chambre; elle range sa chambre; nous rangeons notre chambre; vous rangez votre chambre; ils rangent leur chambre
faire son lit | futur simple | je ferai mon lit; tu feras ton lit; il fera son lit; nous ferons notre lit; vous ferez votre lit; elles feront leur lit
aider son amie | conditionnel | j’aiderais mon amie; tu aiderais ton amie; nous aiderions notre amie
baisser le son | présent | je baisse le son; nous baissons le son
parler à sa mère de ses notes | présent | je parle à ma mère de mes notes; ils parlent à leur mère de leurs notes
rentrer chez soi | présent | je rentre chez moi; tu rentres chez toi; il rentre chez lui; elle rentre chez elle; on rentre chez soi; nous rentrons chez nous; vous rentrez chez vous; ils rentrent chez eux; elles rentrent chez elles
rentrer chez soi | passé composé | je suis rentré chez moi; elle est rentrée chez elle; ils sont rentrés chez eux; elles sont rentrées chez elles
se brosser les dents | présent | je me brosse les dents; tu te brosses les dents; on se brosse les dents; nous nous brossons les dents; elles se brossent les dents
se brosser les dents | passé composé | je me suis brossé les dents; tu t’es brossé les dents; elle s’est brossé les dents; nous nous sommes brossé les dents; vous vous êtes brossé les dents; elles se sont brossé les dents
se laver les mains | passé composé | elle s’est lavé les mains; ils se sont lavé les mains
se casser la jambe | passé composé | elle s’est cassé la jambe; elles se sont cassé la jambe
se faire mal | passé composé | elle s’est fait mal; ils se sont fait mal
se faire des amis | passé composé | elle s’est fait des amis; nous nous sommes fait des amis
se faire couper les cheveux | passé composé | elle s’est fait couper les cheveux
se rendre compte | passé composé | elle s’est rendu compte; ils se sont rendu compte
s’acheter une robe | passé composé | elle s’est acheté une robe
se lever tôt | passé composé | il s’est levé tôt; elle s’est levée tôt; nous nous sommes levés tôt; elles se sont levées tôt
se lever à sept heures | passé composé | elle s’est levée à sept heures; ils se sont levés à sept heures
se doucher le matin | passé composé | elle s’est douchée le matin; ils se sont douchés le matin
se promener tous les jours | passé composé | elles se sont promenées tous les jours
s’occuper du chien | passé composé | elle s’est occupée du chien; ils se sont occupés du chien
se souvenir de ses vacances | passé composé | elle s’est souvenue de ses vacances; nous nous sommes souvenus de nos vacances
sortir la poubelle | passé composé | j’ai sorti la poubelle; elle a sorti la poubelle; elles ont sorti la poubelle
sortir avec ses amis | passé composé | je suis sorti avec mes amis; elle est sortie avec ses amis; ils sont sortis avec leurs amis
sortir le soir | passé composé | elle est sortie le soir
monter les valises | passé composé | elle a monté les valises
monter dans le bus | passé composé | elle est montée dans le bus
descendre du train | passé composé | elle est descendue du train; nous sommes descendus du train
passer l’aspirateur | passé composé | j’ai passé l’aspirateur; elle a passé l’aspirateur
passer la journée à Paris | passé composé | elle a passé la journée à Paris
passer par Lyon | passé composé | elle est passée par Lyon
aller à l’école | passé composé | je suis allé à l’école; elle est allée à l’école; on est allé à l’école; ils sont allés à l’école
aller se coucher | présent | je vais me coucher; tu vas te coucher; il va se coucher; nous allons nous coucher; vous allez vous coucher; elles vont se coucher
aimer s’amuser | présent | j’aime m’amuser; tu aimes t’amuser; nous aimons nous amuser; ils aiment s’amuser
être en retard | imparfait | j’étais en retard; elles étaient en retard
avoir mal à la tête | passé composé | j’ai eu mal à la tête
avoir faim | présent | j’ai faim; nous avons faim
bien dormir | présent | je dors bien; nous dormons bien
bien dormir | passé composé | j’ai bien dormi; elles ont bien dormi
bien dormir | futur proche | je vais bien dormir
travailler beaucoup | passé composé | tu as beaucoup travaillé
manger beaucoup de fruits | passé composé | tu as mangé beaucoup de fruits
aller souvent au cinéma | passé composé | elle est souvent allée au cinéma
ne pas aimer le lait | présent | je n’aime pas le lait; tu n’aimes pas le lait; on n’aime pas le lait; nous n’aimons pas le lait; elles n’aiment pas le lait
ne pas aimer le lait | passé composé | je n’ai pas aimé le lait; il n’a pas aimé le lait; vous n’avez pas aimé le lait
ne pas aimer le lait | futur proche | je ne vais pas aimer le lait; nous n’allons pas aimer le lait
ne pas aimer le lait | subjonctif | que je n’aime pas le lait; qu’ils n’aiment pas le lait
ne pas faire du vélo | présent | je ne fais pas de vélo; nous ne faisons pas de vélo; elles ne font pas de vélo
ne pas faire de vélo | imparfait | je ne faisais pas de vélo
ne pas faire de la natation | passé composé | je n’ai pas fait de natation; elle n’a pas fait de natation
ne pas faire de l’équitation | futur simple | je ne ferai pas d’équitation
ne pas boire de l’eau | conditionnel | tu ne boirais pas d’eau
ne pas manger des haricots | présent | je ne mange pas de haricots
ne pas manger un œuf | présent | je ne mange pas d’œuf
ne pas avoir un chien | présent | je n’ai pas de chien; ils n’ont pas de chien
ne pas prendre une douche | futur proche | je ne vais pas prendre de douche
ne pas jouer du piano | présent | je ne joue pas du piano; nous ne jouons pas du piano
ne pas jouer de la guitare | passé composé | elle n’a pas joué de la guitare
ne pas parler du film | présent | je ne parle pas du film
ne pas venir du Canada | présent | je ne viens pas du Canada
ne pas jouer au foot | présent | je ne joue pas au foot
ne pas habiter dans une maison | présent | je n’habite pas dans une maison
ne pas avoir besoin d’un stylo | présent | je n’ai pas besoin d’un stylo
ne pas attendre une heure | présent | je n’attends pas une heure
ne pas faire ses devoirs | passé composé | je n’ai pas fait mes devoirs; nous n’avons pas fait nos devoirs
ne pas se lever | présent | je ne me lève pas; tu ne te lèves pas; elle ne se lève pas; nous ne nous levons pas; vous ne vous levez pas; ils ne se lèvent pas
ne pas se lever | passé composé | je ne me suis pas levé; tu ne t’es pas levé; elle ne s’est pas levée; nous ne nous sommes pas levés; elles ne se sont pas levées
ne pas se lever | futur proche | je ne vais pas me lever; nous n’allons pas nous lever; ils ne vont pas se lever
ne pas s’habiller | présent | je ne m’habille pas; vous ne vous habillez pas
ne pas se laver les mains | passé composé | elle ne s’est pas lavé les mains
ne pas s’en aller | présent | je ne m’en vais pas; nous ne nous en allons pas
ne pas aller | passé composé | je ne suis pas allé; tu n’es pas allé; elle n’est pas allée; elles ne sont pas allées
ne pas hurler | présent | je ne hurle pas
ne pas bien dormir | passé composé | je n’ai pas bien dormi
ne jamais mentir | passé composé | je n’ai jamais menti
ne plus manger de la viande | présent | je ne mange plus de viande
ne rien faire | passé composé | je n’ai rien fait; ils n’ont rien fait
ne pas pleuvoir | futur proche | il ne va pas pleuvoir
";

fn asked(verb: &str, tense: &str, subject: &str) -> Card {
    let cell = Conjugation { tense: Tense::named(tense).unwrap(), person: person_named(subject).unwrap() };
    let card = Card { verb: Some(verb.into()), ..Card::default() };
    card.conjugated(cell).unwrap_or_else(|| panic!("{}", VerbPhrase::complaint(verb, true).english()))
}

#[test]
fn each_phrase_gives_its_sentences_and_each_sentence_is_marked_right() {
    let mut count = 0;
    for line in SENTENCES.lines().filter(|line| !line.is_empty()) {
        let [verb, tense, sentences] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        for sentence in sentences.split("; ") {
            let subject = sentence.split([' ', '’']).find(|word| !["que", "qu"].contains(word)).unwrap();
            let card = asked(verb, tense, if subject == "j" { "je" } else { subject });
            assert_eq!(card.french().unwrap(), sentence);
            assert!(mark(&card, sentence, QuizRules::default()).correct, "{sentence}");
            count += 1;
        }
    }
    assert!(count > 190, "{count}");
}

#[test]
fn an_order_has_its_pronoun_after_it_unless_it_is_negative() {
    for (verb, subject, order) in [
        ("faire ses devoirs", "tu", "fais tes devoirs"),
        ("ranger sa chambre", "vous", "rangez votre chambre"),
        ("se laver les mains", "tu", "lave-toi les mains"),
        ("se laver les mains", "nous", "lavons-nous les mains"),
        ("ne pas se lever", "tu", "ne te lève pas"),
        ("ne pas s’asseoir", "vous", "ne vous asseyez pas"),
        ("ne pas s’en aller", "tu", "ne t’en va pas"),
        ("ne pas oublier son sac", "tu", "n’oublie pas ton sac"),
        ("ne pas faire du bruit", "vous", "ne faites pas de bruit"),
    ] {
        assert_eq!(asked(verb, "impératif", subject).answers[0], order);
    }
}

#[test]
fn a_phrase_that_the_rules_cannot_be_sure_of_is_refused_with_the_reason() {
    for (verb, reason) in [
        ("être fatigué", "agree"),
        ("être très content", "agree"),
        ("devenir un grand acteur", "agree"),
        ("tomber malade", "agree"),
        ("se sentir triste", "agree"),
        ("avoir l’air fatigué", "agree"),
        ("voyager seul", "agree"),
        ("aider ta mère", "subject"),
        ("rentrer chez lui", "subject"),
        ("se lever et se laver", "one verb"),
        ("jouer (au foot)", "brackets"),
        ("faire beau", "only"),
        ("se servir du café", "article or a preposition"),
        ("ne pas goûter du fromage", "article or a preposition"),
        ("ne pas manger du pain et du beurre", "negative"),
        ("ne pas manger quelque chose", "negative"),
        ("ne pas aller faire des courses", "negative"),
        ("ne pas aimer un film", "negative"),
        ("ne pas dormir un peu", "negative"),
        ("fair du vélo", "faire"),
    ] {
        let complaint = VerbPhrase::complaint(verb, true);
        assert!(VerbPhrase::find(verb).is_none() && complaint.english().contains(reason), "{}", complaint.english());
    }
}

#[test]
fn a_mistake_in_a_phrase_is_named() {
    for (verb, tense, subject, typed, remark) in [
        ("faire ses devoirs", "présent", "je", "fais ses devoirs", Remark::Person),
        ("faire ses devoirs", "présent", "je", "fait mes devoirs", Remark::Person),
        ("faire ses devoirs", "présent", "je", "ferai mes devoirs", Remark::Tense),
        ("sortir la poubelle", "passé composé", "je", "suis sorti la poubelle", Remark::Auxiliary),
        ("sortir avec ses amis", "passé composé", "je", "ai sorti avec mes amis", Remark::Auxiliary),
        ("se laver les mains", "passé composé", "elle", "s’est lavée les mains", Remark::Agreement),
        ("se lever tôt", "passé composé", "elles", "se sont levés tôt", Remark::Agreement),
        ("se lever", "présent", "on", "il se lève", Remark::Person),
        ("ne pas faire du vélo", "présent", "je", "ne fais pas du vélo", Remark::Negation),
        ("ne pas aimer le lait", "présent", "tu", "aimes pas le lait", Remark::Negation),
        ("ne pas manger", "passé composé", "je", "n’ai mangé pas", Remark::Negation),
    ] {
        let marked = mark(&asked(verb, tense, subject), typed, QuizRules::default());
        assert_eq!((marked.correct, marked.remark), (false, Some(remark)), "{typed}");
    }
}

#[test]
fn the_model_after_a_miss_is_that_of_the_pupils_own_subject() {
    let card = asked("rentrer chez soi", "passé composé", "il/elle");
    let model = |typed| mark(&card, typed, QuizRules::default()).expected;
    assert_eq!(model("elle est rentré chez lui"), "est rentrée chez elle");
    assert_eq!(model("il est rentrée chez elle"), "est rentré chez lui");
    assert!(mark(&card, "on est rentrés chez nous", QuizRules::default()).correct);
}

/// A phrase may be refused, and must never be conjugated wrongly.
#[test]
fn a_second_table_is_right_wherever_it_is_not_refused() {
    let mut wrong = Vec::new();
    let mut refused = Vec::new();
    for line in include_str!("../../../../tests/french/verb-phrases.tsv").lines() {
        let [verb, tense, subject, expected] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        if VerbPhrase::find(verb).is_none() {
            refused.push(verb);
        } else if asked(verb, tense, subject).answers[0] != expected {
            wrong.push((asked(verb, tense, subject).answers, line));
        }
    }
    assert!(wrong.is_empty() && refused.len() < 8, "{wrong:#?} {refused:#?}");
}
