//! A class's assignment, and the table of its marks.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::format::{MarkRow, Verdict};
use crate::model::{Message, message};
use crate::state::checker::{Class, ClassAction, Marks, Requirement};
use crate::state::solve::Recipe;
use crate::state::{Action, CheckAction};
use crate::web::components::controls::{Button, Checkbox, Glyph, ProgressBar};
use crate::web::components::hooks::{Page, use_page};

fn action(action: ClassAction) -> Action {
    Action::Check(CheckAction::Class(action))
}

#[component]
pub fn ClassTable() -> Html {
    let page = use_page();
    let state = page.state();
    let class = &state.checker.class;
    let (rows, heading) = (class.rows(), page.say(message!("class-heading")));
    let right = rows.iter().filter(|(_, row)| row.is_right).count();
    let summary = message!("mark-summary", right, rows = rows.len(), files = class.files.len());
    let working =
        |fraction| html!(<ProgressBar label={page.say(message!("mark-working"))} {fraction} />);
    let hidden = rows.len() - class.shown();
    html! {
        <section class="text-box class stack" aria-label={heading.clone()}>
            <div class="row">
                <h2>{heading}</h2>
                <Button label={page.say(message!("class-download"))} enabled={!rows.is_empty()} onclick={page.send(action(ClassAction::Download))} />
                <Button label={page.say(message!("class-close"))} icon={Glyph::CLOSE} onclick={page.send(action(ClassAction::Close))} />
            </div>
            <div class="row even" role="group" aria-label={page.say(message!("class-assignment"))}>
                for requirement in Requirement::ALL { {field(&page, class, requirement)} }
                <Checkbox
                    label={page.say(message!("class-closed"))}
                    checked={class.assignment.closed}
                    onchange={page.callback(|closed| action(ClassAction::Closed(closed)))}
                />
            </div>
            <div class="summary" aria-live="polite">
                {match &class.marks {
                    Marks::NoClass | Marks::Fetching => working(None),
                    Marks::Working(fraction) => working(*fraction),
                    Marks::Refused(_, cause) => html!(<p role="alert">{page.say(cause)}</p>),
                    Marks::Ready(_) => html!(<p>{page.say(summary)}</p>),
                }}
            </div>
            if !rows.is_empty() {
                <table>
                    <thead><tr>for name in columns() { <th scope="col">{page.say(name)}</th> }</tr></thead>
                    <tbody>for number in 0..class.shown() { {line(&page, class, number)} }</tbody>
                </table>
                if hidden > 0 {
                    <Button label={page.say(message!("class-show-more", hidden))} onclick={page.send(action(ClassAction::ShowMore))} />
                }
                <p class="aside">{page.say(message!("class-aside"))}</p>
            }
        </section>
    }
}

fn field(page: &Page, class: &Class, requirement: Requirement) -> Html {
    let oninput = page.callback(move |event: InputEvent| {
        action(ClassAction::Write(
            requirement,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    });
    let is_refused = matches!(class.marks, Marks::Refused(Some(field), _) if field == requirement);
    html! {
        <label class="field">
            <span>{page.say(requirement)}</span>
            <input
                type="text"
                value={class.assignment.texts[requirement as usize].clone()}
                placeholder={page.say(message!("class-any"))}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={is_refused.then_some("true")}
                {oninput}
            />
        </label>
    }
}

fn columns() -> [Message; 6] {
    [
        message!("class-column-file"),
        message!("class-column-tour"),
        message!("class-column-answer"),
        message!("class-column-size"),
        message!("class-column-steps"),
        message!("class-column-note"),
    ]
}

fn line(page: &Page, class: &Class, number: usize) -> Html {
    let (state, entry @ (place, row)) = (page.state(), &class.rows()[number]);
    let [file, tour, _, size, steps, note] =
        row.cells(&class.files[*place as usize].name, state.wording());
    let is_open = matches!(&state.solve.origin().recipe, Recipe::Text(text, options) if class.is_row(entry, text, options));
    html! {
        <tr class={classes!(row.answer(), row.is_right.then_some("right"))} aria-current={is_open.then_some("true")}>
            <th scope="row">
                if row.verdict.is_some() {
                    <Button label={file} onclick={page.send(Action::Check(CheckAction::OpenRow(number)))} />
                } else {
                    {file}
                }
            </th>
            for cell in [tour, page.say(answer(row)), size, steps, note] { <td>{cell}</td> }
        </tr>
    }
}

fn answer(row: &MarkRow) -> Message {
    match row.verdict {
        Some(Verdict::Tour) => message!("class-answer-tour"),
        Some(Verdict::Partial) => message!("class-answer-partial"),
        Some(Verdict::Invalid) => message!("class-answer-invalid"),
        None => message!("class-answer-no-tour"),
    }
}
