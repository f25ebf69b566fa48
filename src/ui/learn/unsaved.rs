use yew::prelude::*;

use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::widgets::Alert;

/// Says that the browser has refused to store the learner's work.
#[component]
pub fn UnsavedNotice() -> Html {
    let lang = use_lang();
    let text = say!(
        lang,
        "浏览器没能保存你的进度（存储空间已满或被禁用），关闭页面后它会丢失。",
        "The browser could not save your progress, as its storage is full or turned off. It will be lost when you close the page."
    );
    html! { <Alert {text} /> }
}
