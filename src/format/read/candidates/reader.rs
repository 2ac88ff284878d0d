//! What every way of proposing candidates works with.

use super::pool::Pool;
use crate::format::read::ReadOptions;
use crate::format::read::tokens::Survey;

/// The work on one text. Each kind of group adds its methods in its own file.
pub struct Reader<'a> {
    pub text: &'a str,
    pub survey: &'a Survey,
    pub options: &'a ReadOptions,
    pub pool: Pool,
}
