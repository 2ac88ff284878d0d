//! Today's puzzle as a small board, and the calendar of the days before.

use yew::prelude::*;

use super::button::PlayButton;
use crate::model::message;
use crate::puzzle::Date;
use crate::state::Action;
use crate::state::play::{DayState, PlayAction, today};
use crate::web::board::miniature;
use crate::web::components::controls::Glyph;
use crate::web::components::hooks::use_page;

#[component]
pub fn DailyCard() -> Html {
    let page = use_page();
    let state = page.state();
    let (play, clock) = (&state.play, state.out.clock);
    let picture = play.daily_scene(clock).map(|scene| miniature(scene, state.appearance()));
    html! {
        <section class="daily">
            <div class="picture" onclick={page.send(Action::Play(PlayAction::Today))}>{picture}</div>
            <PlayButton
                label={message!("daily-today")}
                class={classes!(play.daily_waits(clock).then_some("primary"))}
                action={PlayAction::Today}
            />
            <p>{page.say(play.daily_news(clock))}</p>
        </section>
    }
}

#[component]
pub fn Calendar() -> Html {
    let page = use_page();
    let state = page.state();
    let (days, back) = (state.play.month(state.out.clock), state.play.months_back);
    let (first, today) = (days[0].0, today(state.out.clock));
    let (year, month, _) = first.parts();
    html! {
        <section class="calendar" role="group" aria-label={page.say(message!("calendar-label"))}>
            <div class="row">
                <h2>{page.say(message!("calendar-month", month, year = year.to_string()))}</h2>
                <PlayButton
                    label={message!("calendar-earlier")}
                    icon={Glyph::BACK}
                    action={PlayAction::MonthsBack(back + 1)}
                    repeats=true
                />
                <PlayButton
                    label={message!("calendar-later")}
                    icon={Glyph::FORWARD}
                    action={PlayAction::MonthsBack(back.saturating_sub(1))}
                    enabled={back > 0}
                    repeats=true
                />
            </div>
            <div class="days">
                for weekday in 0..7u32 { <small aria-hidden="true">{page.say(message!("calendar-weekday", weekday))}</small> }
                for _ in 0..first.weekday() { <span /> }
                for (date, day_state) in days { {day(date, day_state, date == today)} }
            </div>
        </section>
    }
}

fn day(date: Date, state: DayState, is_today: bool) -> Html {
    let (.., number) = date.parts();
    let (class, label) = match state {
        DayState::Solved => ("solved", message!("calendar-solved", date)),
        DayState::Begun => ("begun", message!("calendar-begun", date)),
        DayState::Open => ("plain", message!("calendar-open", date)),
        DayState::Future => return html! { <span aria-hidden="true">{number}</span> },
    };
    let class = classes!(class, is_today.then_some("today"));
    html! { <PlayButton {label} {class} action={PlayAction::Day(date)}><span>{number}</span></PlayButton> }
}
