//! Ultimate tic-tac-toe on the player's page.

use crate::games::PageModule;
use crate::text::page_words;

pub const MODULE: PageModule = PageModule {
    name: "ultimate",
    script: include_str!("../../../web/games/ultimate.js"),
    style: include_str!("../../../web/games/ultimate.css"),
    words: WORDS,
};

page_words! {
    /// Each of its entries needs a `title_`, and in the menu a `blurb_`.
    pub const WORDS;
    title_ultimate => en("Ultimate tic-tac-toe") ko("얼티밋 틱택토"),
    blurb_ultimate => en("Nine boards in one") ko("아홉 판을 한 번에"),
}
