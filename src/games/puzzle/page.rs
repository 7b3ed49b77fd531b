//! Puzzles on the pages: their module, and the words that only they use.

use crate::games::PageModule;
use crate::games::baseball::SOLO;

pub const PAGE: PageModule = SOLO.page;
