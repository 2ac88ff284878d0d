//! What differs from one course to the next: the order of the leaps, and when to stop.

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::model::{Join, Leap, message};
use crate::state::Action;
use crate::state::watch::WatchAction;
use crate::textbook::{MoveOrder, MoveOrderError};
use crate::web::components::controls::{Button, Checkbox, fold};
use crate::web::components::hooks::use_page;

const EXAMPLE: &str = "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]";

fn ordering(order: MoveOrder) -> Action {
    Action::Watch(WatchAction::Order(order))
}

#[component]
pub fn RulesFold() -> Html {
    let (page, is_open) = (use_page(), use_state(|| false));
    let watching = page.state().watch.watching;
    let (order, is_own) = (watching.order, watching.order != MoveOrder::default());
    let axes = page.state().wording().naming.axes;
    let swapped = order.written_on(axes).transposed().read_on(axes);
    let brief = [
        is_own.then(|| message!("order-own")),
        watching.stops_at_dead_end.then(|| message!("order-stops")),
    ];
    let brief = message!("verbatim", text = Join::Commas.list(brief.into_iter().flatten()));
    let inside = html! {
        <>
            <p class="aside">{page.say(message!("order-hint"))}</p>
            <LeapList />
            <div class="row">
                <Button label={page.say(message!("order-swap"))} onclick={page.send(ordering(swapped))} />
                <Button label={page.say(message!("order-reset"))} enabled={is_own} onclick={page.send(ordering(MoveOrder::default()))} />
            </div>
            <TableBox />
            <Checkbox
                label={page.say(message!("order-stop"))}
                hint={page.say(message!("order-stop-hint"))}
                checked={watching.stops_at_dead_end}
                onchange={page.callback(|stops| Action::Watch(WatchAction::StopAtDeadEnd(stops)))}
            />
        </>
    };
    let was_open = *is_open;
    let toggle = Callback::from(move |()| is_open.set(!was_open));
    fold(
        (page.say(message!("order-title")).into(), page.say(brief).into()),
        was_open,
        toggle,
        inside,
    )
}

/// A leap is dragged to its new place, or pressed and then put down with a second press.
#[component]
fn LeapList() -> Html {
    // The place that a leap was picked up from, and the place that it is over.
    let (page, held) = (use_page(), use_state_eq(|| None::<(usize, usize)>));
    let order = page.state().watch.watching.order;
    let shown = held.map_or(order, |(from, to)| order.moving(from, to));
    let written = shown.written_on(page.state().wording().naming.axes).leaps();
    let slot = |(place, Leap { rows, columns }): (usize, Leap)| {
        let (dispatcher, holder, from) = (page.dispatcher(), held.setter(), held.map(|it| it.0));
        let press = Callback::from(move |()| {
            holder.set(from.is_none().then_some((place, place)));
            from.into_iter().for_each(|from| dispatcher.act(ordering(order.moving(from, place))));
        });
        let onpointerdown = press.reform(|event: PointerEvent| {
            // A finger's events would otherwise stay with the leap that it came down on.
            let target = event.target_unchecked_into::<Element>();
            let _ = target.release_pointer_capture(event.pointer_id());
        });
        let holder = held.setter();
        let onpointermove = move |event: PointerEvent| {
            if event.buttons() != 0
                && let Some(from) = from
            {
                holder.set(Some((from, place)));
            }
        };
        let is_dropped = from.is_some_and(|from| from != place);
        let put_down = press.clone();
        let onpointerup = move |_| {
            if is_dropped {
                put_down.emit(());
            }
        };
        // A pointer has acted already, so this is the keyboard's.
        let onclick = move |event: MouseEvent| {
            if event.detail() == 0 {
                press.emit(());
            }
        };
        let leap = format!("({},{})", written[place].rows, written[place].columns);
        let label = page.say(message!("order-leap", place = place + 1, leap = leap.clone()));
        let is_held = held.is_some_and(|(_, over)| over == place);
        html! {
            <button type="button" aria-label={label} aria-pressed={is_held.to_string()} {onpointerdown} {onpointermove} {onpointerup} {onclick}>
                <svg viewBox="-2.6 -2.6 5.2 5.2" aria-hidden="true">
                    <path class="grid" d="M-2.5 -2.5h5v5h-5zM-1.5 -2.5v5h1v-5h1v5h1v-5M-2.5 -1.5h5v1h-5v1h5v1h-5" />
                    <path d={format!("M0 0L{columns} {rows}")} />
                    <circle cx={columns.to_string()} cy={rows.to_string()} r="0.55" />
                </svg>
                {leap}
            </button>
        }
    };
    let holder = held.clone();
    let onpointerleave = move |event: PointerEvent| {
        if event.buttons() != 0 {
            holder.set(None);
        }
    };
    html! {
        <div class="leaps" role="group" aria-label={page.say(message!("order-list"))} {onpointerleave}>
            {shown.leaps().into_iter().enumerate().map(slot).collect::<Html>()}
        </div>
    }
}

/// A sound table is taken as it is pasted. A fault is named once the typing is over.
#[component]
fn TableBox() -> Html {
    let (page, text, fault) =
        (use_page(), use_state(String::new), use_state(|| None::<MoveOrderError>));
    let (dispatcher, set_text, set_fault) = (page.dispatcher(), text.setter(), fault.setter());
    let axes = page.state().wording().naming.axes;
    let take = Callback::from(move |(typed, is_final): (String, bool)| {
        let read = typed.parse::<MoveOrder>();
        read.iter().for_each(|order| dispatcher.act(ordering(order.read_on(axes))));
        set_fault.set(read.err().filter(|_| is_final));
        set_text.set(typed);
    });
    let oninput = take.reform(|event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        (typed, event.input_type() == "insertFromPaste")
    });
    let typed = (*text).clone();
    html! {
        <>
            <label class="move-table">
                <span class="aside">{page.say(message!("order-paste"))}</span>
                <textarea rows="3" spellcheck="false" autocapitalize="off" placeholder={EXAMPLE} value={typed.clone()} {oninput} />
            </label>
            if let Some(fault) = &*fault { <p role="alert" class="order-fault">{page.say(fault)}</p> }
            <div class="row">
                <Button label={page.say(message!("order-use"))} enabled={!typed.trim().is_empty()} onclick={take.reform(move |()| (typed.clone(), true))} />
            </div>
        </>
    }
}
