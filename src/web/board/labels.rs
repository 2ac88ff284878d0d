//! What stands round the board: files and ranks, as many as fit, a caption, and the colour bar.

use yew::prelude::*;

use super::placement::{Placement, use_placement};
use crate::drawing::{Colour, Detail, Look, Scene, Viewport, column_label, row_label};
use crate::model::{Naming, Size, Step, message};
use crate::words::Wording;

#[derive(Properties, PartialEq)]
pub(super) struct LabelsProps {
    pub viewport: Viewport,
    pub naming: Naming,
    pub caption: Option<AttrValue>,
    pub bar: Option<ColourBar>,
}

/// They are placed in percent of the board, so the page that the build draws fits any screen.
#[component]
pub(super) fn Labels(LabelsProps { viewport, naming, caption, bar }: &LabelsProps) -> Html {
    let (size, window, (from, to)) = (viewport.size(), viewport.window(), viewport.visible());
    let node = use_placement(Placement::between(viewport.on_screen(from), viewport.on_screen(to)));
    let middle = |line: u32, from: f64, to: f64| {
        let percent = (f64::from(line) + 0.5 - from) / (to - from) * 100.0;
        (0.0..=100.0).contains(&percent).then(|| format!("{percent:.2}%"))
    };

    let letters = column_label(*naming, size.width() - 1).len() as f64;
    let every = spacing(viewport, if letters > 1.0 { 20.0 * letters } else { 13.0 });
    let files = multiples(window.columns.start, window.columns.end, every).filter_map(|file| {
        let x = middle(file, from.x, to.x)?;
        Some(html! { <text {x} y="100%" dy="1.35em">{column_label(*naming, file)}</text> })
    });

    let every = spacing(viewport, if size.height() > 40 { 36.0 } else { 14.0 });
    let ranks = window.rows.clone().rev().filter_map(|row| {
        let rank = Some(row_label(*naming, size, row)).filter(|it| it.is_multiple_of(every))?;
        let y = middle(row, from.y, to.y)?;
        Some(html! { <text x="-6" {y} dy="0.35em">{rank.to_string()}</text> })
    });

    html! {
        <div ref={node} class="surround">
            if let Some(caption) = caption { <p class="caption">{caption}</p> }
            <svg class="labels" aria-hidden="true">
                <g class="files">{files.collect::<Html>()}</g>
                <g class="ranks">{ranks.collect::<Html>()}</g>
            </svg>
            if let Some(bar) = bar { <Bar ..bar.clone() /> }
        </div>
    }
}

/// The round number of squares that puts labels at least this many pixels apart.
fn spacing(viewport: &Viewport, pixels: f64) -> u32 {
    let mut round = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    round.find(|&squares| f64::from(squares) * viewport.scale() >= pixels).unwrap_or(10_000)
}

fn multiples(from: u32, below: u32, of: u32) -> impl Iterator<Item = u32> {
    (from.next_multiple_of(of)..below).step_by(of as usize)
}

/// The path's colours from the first step to the last.
#[derive(Clone, Properties, PartialEq)]
pub(super) struct ColourBar {
    wording: Wording,
    last: Step,
    colours: Vec<Colour>,
}

impl ColourBar {
    const SWATCHES: u32 = 40;
    /// In pixels.
    const SWATCH: i32 = 3;

    /// Smaller boards show their numbers. It goes by the board alone, so that nothing moves when
    /// the bar comes or goes.
    pub fn has_room(size: Size) -> bool {
        size.area() > 16 * 16
    }

    pub fn of(scene: &Scene, detail: &Detail) -> Option<Self> {
        let squares = scene.board.square_count();
        let has_colours =
            scene.appearance.path && detail.look != Look::Ink && scene.path.squares.len() > 1;
        let step = |swatch: u32| {
            u64::from(2 * swatch + 1) * u64::from(squares) / u64::from(2 * Self::SWATCHES)
        };
        (has_colours && Self::has_room(scene.board.size())).then(|| Self {
            wording: scene.appearance.wording,
            last: Step(squares),
            colours: (0..Self::SWATCHES).map(|it| detail.colour_of(step(it) as u32 + 1)).collect(),
        })
    }
}

#[component]
fn Bar(&ColourBar { wording, last, ref colours }: &ColourBar) -> Html {
    let swatch = |(place, colour): (i32, &Colour)| {
        let (x, width) = (place * ColourBar::SWATCH, ColourBar::SWATCH);
        html! { <rect x={x.to_string()} width={width.to_string()} height="6" fill={colour.to_string()} /> }
    };
    html! {
        <div class="colour-bar" aria-hidden="true">
            <span>{wording.say(message!("page-first-step", step = Step(1)))}</span>
            <svg width={(ColourBar::SWATCH * colours.len() as i32).to_string()} height="6">
                {(0..).zip(colours).map(swatch).collect::<Html>()}
            </svg>
            <span>{wording.number(wording.step(last).into())}</span>
        </div>
    }
}
