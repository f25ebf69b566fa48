use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub title: AttrValue,
    pub children: Html,
}

#[component]
pub fn Panel(Props { id, title, children }: &Props) -> Html {
    html! {
        <section id={*id} class="panel" tabindex="-1">
            <h2>{ title }</h2>
            { children.clone() }
        </section>
    }
}
