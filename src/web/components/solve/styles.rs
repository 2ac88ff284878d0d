//! The style of the tour, and the ways to another.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::{Style, Tour};
use crate::state::Action;
use crate::state::question::Edit;
use crate::web::board::Thumbnail;
use crate::web::components::controls::{Button, Glyph};
use crate::web::components::hooks::use_page;

/// Each style's name, and the link to a closed tour of 16x16 that shows it. Making these afresh
/// would hold up the first screen.
const SAMPLES: [(Style, &str, &str); 5] = [
    (
        Style::Spiral,
        "Spiral",
        "#tour=1dEJBBQd5wbkJ48c-hG-duJLqK6FFtVCU-cMmDAel7AAZzJZOPlSXqAuuOwBetFAMOlGkTFAXotYocJMOtzhZavz0XSOAXmOhh9rGiebV_zdGHVDo6aavmpNAz2Zfe296fc6f&size=16x16&start=a16",
    ),
    (
        Style::Random,
        "Random",
        "#tour=1mCvBZ-c-HCHVa_1U4Tshxx8cRiVdCvC5JjkKG_w2lYxI0OYe1zTsLDCKOPuGdqrHJ1CKn0VVBQ8OYuchQqlrwqtV2ZRQZ0I4wFic938zSeavV5MLX5nX3zvjmuDxejMwYf078de06&size=16x16&start=a16",
    ),
    (
        Style::Star,
        "Star",
        "#tour=1mHJJTbXh_X2bZ35PtSeP_LjtrbPAq-wAVtAtFzbADJlqQtttvCGAKk9rzJ26o6kSH-eLcmbrQC8iK_9t5JH5YUn-bbbaH2bn_4AKdtkkRzP9tqAtZMJZ_koH_X_sUjJkg763ec221&size=16x16&start=a16",
    ),
    (
        Style::FewTurns,
        "Few turns",
        "#tour=1mBJJJ9tttBJJJ911tBdrJJJUdttt5JJIttt5JJKdttt5JJPutvM6KMtsJJPtt4RdtZJJJltttZJJJltttZJJJltt5JJPtttrRRJPtthRJl15JPtttqKJJc15LeoZ49ttoce007bb1&size=16x16&start=a16",
    ),
    (
        Style::FewCrossings,
        "Few crossings",
        "#tour=1mAJJJFAuYUtttoJJ_TttoJPzthJ-do6oTtB0OKXTttBJ6dtsJJP6YzQzDltttBJJ_TlttjXnBJJJlttrXJJIttta5JJlteJJjuJlxmJMeM1xJFtr3JJMtte5JJFtttiDw0b7e199f&size=16x16&start=a16",
    ),
];

#[component]
pub fn Styles() -> Html {
    let page = use_page();
    let tours =
        use_memo((), |()| SAMPLES.map(|(.., link)| Tour::from_link(link).ok().map(Rc::new)));
    let state = page.state();
    let (has_tour, dark) = (state.solve.tour().is_some(), state.view.device.is_dark);
    html! {
        <>
            <div class="thumbnails styles" role="group" aria-label="Style">
                for ((style, label, _), tour) in SAMPLES.into_iter().zip(&*tours) {
                    <Button
                        {label}
                        pressed={style == state.question().style()}
                        onclick={page.send(Action::Edit(Edit::Style(style)))}
                    >
                        if let Some(tour) = tour { <Thumbnail tour={tour.clone()} {dark} /> }
                        <span>{label}</span>
                    </Button>
                }
            </div>
            <div class="row actions">
                <Button label="Another tour" enabled={has_tour} onclick={page.send(Action::Edit(Edit::AnotherTour))} />
                <Button label="Undo" icon={Glyph::UNDO} enabled={state.can_undo()} repeats=true onclick={page.send(Action::Undo)} />
            </div>
        </>
    }
}
