use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::language::say;
use crate::ui::browser;
use crate::ui::context::use_lang;

/// `scripts/build` writes it beside the page.
const FILE: &str = "cat-fishing.html";

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str, options: &Object) -> Promise;

    type Response;
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Response) -> bool;
}

/// The link to the single file, once the host has said that it has it.
#[component]
pub fn OfflineCopy() -> Html {
    let lang = use_lang();
    let address = use_state_eq(|| None);
    let setter = address.setter();
    use_effect_with((), move |()| match browser::hosted_at() {
        // The single file carries its workers, and may ask the host nothing.
        Some(own) if browser::element("tutor").is_some() => setter.set(Some(own)),
        Some(_) => spawn_local(async move { setter.set(host_has_file().await.then(|| FILE.into())) }),
        None => {}
    });
    html! {
        <span>
            if let Some(address) = (*address).clone() {
                <a class="offline-copy" data-testid="offline-copy" href={address} download={FILE}>
                    { say!(lang, "下载离线版（一个文件，不用联网）", "Download the page, to use offline") }
                </a>
            }
        </span>
    }
}

async fn host_has_file() -> bool {
    let options = Object::new();
    let _ = Reflect::set(&options, &"method".into(), &"HEAD".into());
    fetch(FILE, &options).await.is_ok_and(|response| response.unchecked_into::<Response>().ok())
}
