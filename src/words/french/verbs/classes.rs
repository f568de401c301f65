//! What the lexicon does not say of a verb: its auxiliary, its pronoun and its agreement.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::lexicon::data_lines;
use crate::words::text::WordSet;

pub const WITH_ETRE: WordSet = WordSet(
    "advenir aller arriver décéder devenir échoir intervenir mourir naître obvenir partir parvenir prédécéder \
    provenir redevenir renaître repartir rester retomber revenir survenir tomber venir",
);

/// An infinitive does not tell « je suis sorti » from « j’ai sorti le chien », so both are right.
pub const WITH_EITHER: WordSet = WordSet(
    "accourir apparaître demeurer descendre éclore entrer monter passer réapparaître redescendre remonter rentrer \
    repasser ressortir ressusciter retourner sortir",
);

/// Of those, these take « être » whenever they have no direct object.
pub const OF_MOVEMENT: WordSet =
    WordSet("descendre entrer monter passer redescendre remonter rentrer repasser ressortir retourner sortir");

/// These take either auxiliary too, but usually « avoir ».
pub const SELDOM_WITH_ETRE: WordSet = WordSet("convenir déchoir disparaître paraître choir");

/// The dictionary's two lists are sets, as they are too long to scan for each card.
pub static ALWAYS_PRONOMINAL: LazyLock<HashSet<&str>> =
    LazyLock::new(|| data_lines(include_str!("../../../../assets/verbs/grammalecte/pronominal.txt")).collect());

/// The pronoun of these is an indirect object, so their participle never agrees.
pub const NEVER_AGREE: WordSet = WordSet(
    "appartenir approprier arroger autosuffire complaire convenir correspondre demander déplaire écrire entre-nuire \
    entrenuire équivaloir figurer jurer mentir nuire pardonner parler permettre plaire procurer réapproprier \
    redemander reparler répondre reprocher ressembler retéléphoner rire sourire succéder suffire survivre téléphoner \
    vouloir",
);

/// The pronoun of these is most often indirect, but may be direct: « elle s’est dit que », « elle s’est dite prête ».
pub const SELDOM_AGREE: WordSet =
    WordSet("acheter dire donner envoyer imaginer offrir promettre raconter rappeler souhaiter");

pub const WITH_EN: WordSet = WordSet("aller faire ficher occuper retourner servir sortir souvenir tirer vouloir");

/// These verbs refuse elision and liaison. Any other h is mute.
pub static ASPIRATE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| data_lines(include_str!("../../../../assets/verbs/grammalecte/aspirate.txt")).collect());
