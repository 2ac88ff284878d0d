//! The shape of each search: its depth against its placements, and where it went wrong.

use std::fmt::Write;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::drawing::MarkKind;
use crate::model::{Step, message};
use crate::state::Action;
use crate::state::watch::{Entrant, Recording, WatchAction};
use crate::web::components::controls::Button;
use crate::web::components::hooks::{Page, use_frame};
use crate::web::components::marks::{MarkKey, Meaning};

/// The chart's width, in columns, before a search has filled it.
const LEAST_COLUMNS: usize = 32;
/// The room that a label of the placements' axis needs, as a percentage of the width.
const LABEL_ROOM: usize = 24;

const DOOM_MARKS: &[Meaning] = &[
    (MarkKind::LastGood, None, || message!("watch-key-last-good")),
    (MarkKind::Fatal, None, || message!("watch-key-fatal")),
];

/// Nothing until a search has begun.
#[component]
pub fn Charts() -> Html {
    let page = use_frame();
    let state = page.state();
    let contest = &state.watch.contest;
    let longest = contest.recordings().max_by_key(|recording| recording.columns.len());
    let Some(scale) = longest.filter(|recording| recording.columns.len() > 1).map(Scale::of) else {
        return Html::default();
    };
    let is_race = contest.entrants.len() > 1;
    html! {
        <section class="charts">
            <div class="row aside">
                <h2>{page.say(message!("chart-axes"))}</h2>
                <span class="wasted-key">{page.say(message!("chart-doomed"))}</span>
            </div>
            for entrant in &contest.entrants {
                if is_race { <h3>{page.say(entrant.recording.search.method())}</h3> }
                {chart(&page, entrant, scale)}
            }
            for entrant in &contest.entrants {
                if let Some(doom) = entrant.doom() {
                    <div class="doom">
                        if is_race { <h3>{page.say(entrant.recording.search.method())}</h3> }
                        <p>{page.say(state.watch.story_of(entrant, &doom))}</p>
                        if doom.last_good_step > 0 {
                            <MarkKey meanings={DOOM_MARKS} />
                            <Button
                                label={page.say(message!("doom-show"))}
                                onclick={page.send(Action::Watch(WatchAction::GoTo(doom.fatal_search_step)))}
                            />
                        }
                    </div>
                }
            }
        </section>
    }
}

/// What the charts of a race share. Their columns begin at the same placements, and widen as they go.
#[derive(Clone, Copy)]
struct Scale<'a> {
    longest: &'a Recording,
    width: usize,
    height: u32,
}

impl<'a> Scale<'a> {
    fn of(longest: &'a Recording) -> Self {
        let height = longest.search.problem().board().square_count();
        Self { longest, width: longest.columns.len().max(LEAST_COLUMNS) - 1, height }
    }

    /// Powers of ten, and how many hundredths of the way along each is.
    fn ticks(self) -> Vec<(u64, usize)> {
        let last = self.longest.columns.last().map_or(1, |column| column.first_placement);
        let mut ticks: Vec<(u64, usize)> = Vec::new();
        for placement in (1..=last.ilog10()).rev().map(|power| 10_u64.pow(power)) {
            let place = 100 * self.longest.column_of(placement) / self.width;
            if ticks.last().is_none_or(|&(_, next)| place + LABEL_ROOM <= next) {
                ticks.push((placement, place));
            }
        }
        ticks
    }
}

fn chart(page: &Page, entrant: &Entrant, scale: Scale) -> Html {
    let (recording, wording) = (&entrant.recording, page.state().wording());
    let Scale { width, height, .. } = scale;
    let columns = recording.columns.iter().enumerate();
    let tops = columns.clone().map(|(x, column)| (x, column.deepest));
    let mut depths = String::new();
    for (x, depth) in tops.chain(columns.rev().map(|(x, column)| (x, column.shallowest))) {
        let _ = write!(depths, "{x},{} ", height - depth);
    }
    let mut wasted = String::new();
    for (placements, last_good) in entrant.foresight.wasted() {
        let [left, right] =
            [placements.start - 1, placements.end - 1].map(|it| recording.column_of(it));
        let _ = write!(wasted, "M{left} 0H{right}V{}H{left}Z", height - last_good);
    }
    let placements = recording.search.placements();
    let now = recording.column_of(placements);
    let steps: Vec<u64> = recording.columns.iter().map(|column| column.step).collect();
    let oninput = page.callback(move |event: InputEvent| {
        let column = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
        Action::Watch(WatchAction::GoTo(steps[column.min(steps.len() - 1)]))
    });
    let percent = |part: usize, whole: usize| format!("{:.1}%", 100.0 * part as f32 / whole as f32);
    let level = |step: u32| percent((height - step) as usize, height as usize);
    let step_name = |step| wording.number(wording.step(Step(step)).into());
    let last_good = entrant.doom().map(|doom| doom.last_good_step).filter(|&step| step > 0);
    html! {
        <div class="chart">
            <svg aria-hidden="true">
                <svg viewBox={format!("0 0 {width} {height}")} preserveAspectRatio="none">
                    <path class="wasted" d={wasted} />
                    <polygon class="depths" points={depths} />
                </svg>
                <text x="0" dx="-5" y="0" dy="0.6em" text-anchor="end">{step_name(height)}</text>
                <g>
                    if let Some(step) = last_good {
                        <line class="last-good" x1="0" x2="100%" y1={level(step)} y2={level(step)} />
                        if step < height - height / 5 {
                            <text class="last-good" x="0" dx="-5" y={level(step)} dy="0.35em" text-anchor="end">{step_name(step)}</text>
                        }
                    }
                </g>
                for (placement, place) in scale.ticks() {
                    <line x1={format!("{place}%")} x2={format!("{place}%")} y1="94%" y2="100%" />
                    <text x={format!("{place}%")} dx="4" y="100%" dy="1.15em" text-anchor="end">{wording.number(placement)}</text>
                }
                <line class="now" x1={percent(now, width)} x2={percent(now, width)} y1="0" y2="100%" />
                <circle cx={percent(now, width)} cy={level(recording.search.path().len() as u32)} r="3.5" />
            </svg>
            <input
                type="range"
                aria-label={page.say(message!("chart-slider", method = recording.search.method()))}
                aria-valuetext={page.say(recording.search.effort())}
                max={width.to_string()}
                value={now.to_string()}
                {oninput}
            />
        </div>
    }
}
