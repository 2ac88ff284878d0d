//! What stands round the board: files and ranks, as many as fit, a caption, and the colour bar.

use yew::prelude::*;

use crate::drawing::{Colour, Detail, Look, Point, Scene, Viewport, column_label, row_label};
use crate::model::words::grouped;
use crate::model::{Naming, Size};

#[derive(Properties, PartialEq)]
pub(super) struct LabelsProps {
    pub viewport: Viewport,
    pub naming: Naming,
    pub caption: Option<AttrValue>,
    pub bar: Option<ColourBar>,
}

#[component]
pub(super) fn Labels(LabelsProps { viewport, naming, caption, bar }: &LabelsProps) -> Html {
    let (size, window) = (viewport.size(), viewport.window());
    let (from, to) = viewport.visible();
    let (from, to) = (viewport.on_screen(from), viewport.on_screen(to));
    let middle =
        |line: u32| viewport.on_screen(Point::new(f64::from(line) + 0.5, f64::from(line) + 0.5));

    let letters = column_label(*naming, size.width() - 1).len() as f64;
    let every = spacing(viewport, if letters > 1.0 { 20.0 * letters } else { 13.0 });
    let files = multiples(window.columns.start, window.columns.end, every).filter_map(|file| {
        let (x, name) = (middle(file).x, column_label(*naming, file));
        (from.x..=to.x).contains(&x).then(|| text(x, to.y + 15.0, name.into()))
    });

    let every = spacing(viewport, if size.height() > 40 { 36.0 } else { 14.0 });
    let ranks = window.rows.clone().rev().filter_map(|row| {
        let (y, rank) = (middle(row).y, row_label(*naming, size, row));
        (rank.is_multiple_of(every) && (from.y..=to.y).contains(&y))
            .then(|| text(from.x - 6.0, y + 4.0, rank.to_string().into()))
    });

    let centre = from.x.midpoint(to.x);
    html! {
        <svg class="labels" aria-hidden="true">
            <g class="files">{files.collect::<Html>()}</g>
            <g class="ranks">{ranks.collect::<Html>()}</g>
            <g class="caption">{caption.clone().map(|words| text(centre, from.y - 7.0, words))}</g>
            <g class="colour-bar" transform={format!("translate({centre:.0} {:.0})", to.y + 26.0)}>
                if let Some(bar) = bar {
                    <Bar ..bar.clone() />
                }
            </g>
        </svg>
    }
}

fn text(x: f64, y: f64, words: AttrValue) -> Html {
    html! { <text x={(x as i32).to_string()} y={(y as i32).to_string()}>{words}</text> }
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
    first: u32,
    last: u32,
    colours: Vec<Colour>,
}

impl ColourBar {
    const SWATCHES: u32 = 48;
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
            first: scene.appearance.number(1),
            last: scene.appearance.number(squares),
            colours: (0..Self::SWATCHES).map(|it| detail.colour_of(step(it) as u32 + 1)).collect(),
        })
    }
}

#[component]
fn Bar(ColourBar { first, last, colours }: &ColourBar) -> Html {
    let reach = ColourBar::SWATCH * colours.len() as i32 / 2;
    let swatch = |(place, colour): (i32, &Colour)| {
        let (x, width) = (place * ColourBar::SWATCH - reach, ColourBar::SWATCH);
        html! { <rect x={x.to_string()} width={width.to_string()} height="6" fill={colour.to_string()} /> }
    };
    let beside = f64::from(reach + 6);
    html! {
        <>
            <g text-anchor="end">{text(-beside, 7.0, format!("step {first}").into())}</g>
            <g>{(0..).zip(colours).map(swatch).collect::<Html>()}</g>
            <g>{text(beside, 7.0, grouped(*last).to_string().into())}</g>
        </>
    }
}
