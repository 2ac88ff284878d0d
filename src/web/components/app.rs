//! The root, and the layout of the page.

use web_sys::Element;
use yew::prelude::*;

use super::check::{CheckPanel, TextBox};
use super::header::{Header, Tab};
use super::help::Help;
use super::hooks::{Frame, Page, use_page};
use super::intro::Intro;
use super::play::{PlayBar, PlayPanel, paper};
use super::share::{BareBar, ShareDialog};
use super::size_bar::SizeBar;
use super::solve::{Actions, SolvePanel, Styles};
use super::stage::Stage;
use super::status::Status;
use super::toast::Messages;
use super::transport::{SearchBar, TourBar};
use super::view_menu::ViewMenu;
use super::watch::{Commentary, Lesson, WatchBrief, WatchPanel};
use super::zoom_bar::ZoomBar;
use crate::model::message;
use crate::web::browser::focus::FocusKeeper;
use crate::web::browser::{document, find};
use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub store: Store,
}

#[component]
pub fn App(AppProps { store }: &AppProps) -> Html {
    let (frames, redraw) = (use_mut_ref(|| 0u32), use_force_update());
    use_effect_with(store.clone(), move |store| {
        find::<Element>("#loading").as_ref().map(Element::remove);
        // The board has been measured by now, which this drawing did not know.
        redraw.force_update();
        store.subscribe(Callback::from(move |()| redraw.force_update()));
    });
    let page = Page { store: store.clone(), revision: store.state().revision };
    let number = frames.replace_with(|number| number.wrapping_add(1));
    html! {
        <ContextProvider<Page> context={page.clone()}>
            <ContextProvider<Frame> context={Frame { page, number }}>
                <Layout />
            </ContextProvider<Frame>>
        </ContextProvider<Page>>
    }
}

#[component]
fn Layout() -> Html {
    let (page, focus) = (use_page(), use_mut_ref(FocusKeeper::default));
    let state = page.state();
    use_effect_with(state.wording().language, |language| {
        document().document_element().map(|html| html.set_attribute("lang", language.tag()));
    });
    use_effect_with(state.title(), |title| document().set_title(title));
    focus.borrow_mut().note();
    use_effect(move || focus.borrow_mut().rescue());

    let (tab, is_full) = (Tab::of(&state), !state.view.is_bare());
    let (name, bar, panel) = match tab {
        Tab::Solve => ("solve", html!(<TourBar />), html!(<SolvePanel />)),
        Tab::Check => ("solve checking", html!(<TourBar />), html!(<CheckPanel />)),
        Tab::Watch => ("watch", html!(<SearchBar />), html!(<WatchPanel />)),
        Tab::Play => ("play", html!(<PlayBar />), html!(<PlayPanel />)),
    };
    let worksheet = state.play.worksheet().filter(|_| tab == Tab::Play);
    let class = classes!(
        name,
        if is_full { "full" } else { "bare" },
        state.view.is_embedded().then_some("embedded"),
        state.view.is_presenting.then_some("presenting"),
    );
    html! {
        <>
            if is_full { <Header /> }
            <main>
                if !is_full { <h1 class="unseen">{page.say(message!("page-name"))}</h1> }
                <div id="mode" {class} role={is_full.then_some("tabpanel")} aria-labelledby={is_full.then(|| tab.id())}>
                    <div class="table">
                        if let Some(worksheet) = worksheet { {paper(&page, worksheet)} } else { <Stage /> }
                        if tab == Tab::Watch { <Commentary /> }
                        <div class="transport">{bar}</div>
                        if is_full { <ViewMenu /> } else { <BareBar /> }
                        if worksheet.is_none() { <ZoomBar /> }
                    </div>
                    <div class="side">
                        if is_full { <Setup /> }
                        <Status />
                        if is_full { <div class="panel">{panel}</div> }
                        if !is_full && tab == Tab::Watch { <WatchBrief /> }
                    </div>
                </div>
                <Messages />
                <Help />
                <ShareDialog />
            </main>
        </>
    }
}

/// What is asked. It comes before the verdict, whose height changes.
#[component]
fn Setup() -> Html {
    let page = use_page();
    let state = page.state();
    let tab = Tab::of(&state);
    html! {
        if tab == Tab::Watch && state.watch.watching.lesson.is_some() {
            <div class="setup"><Lesson /></div>
        } else if tab != Tab::Play || state.play.has_size_row() {
            <div class="setup">
                if tab != Tab::Play { <Intro /> }
                if tab == Tab::Check { <TextBox /> }
                <SizeBar />
                if tab == Tab::Solve { <Styles /><Actions /> }
            </div>
        }
    }
}
