use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::Prose;
use crate::language::say;
use crate::ui::context::use_lang;

/// A longer link makes a code too fine to scan.
const LONGEST: usize = 1000;
/// The quiet margin that the QR standard asks for, in modules.
const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub url: AttrValue,
}

impl QrCode {
    pub fn holds(url: &str) -> bool {
        url.len() <= LONGEST
    }
}

#[component]
pub fn QrCode(Props { url }: &Props) -> Html {
    let lang = use_lang();
    let encode = || qrcodegen::QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok();
    let Some(code) = QrCode::holds(url).then(encode).flatten() else {
        let text = say!(
            lang,
            "这副牌太长，放不进二维码。请直接发送链接。",
            "This deal is too long for a QR code. Send the link instead."
        );
        return html! { <Prose note=true {text} /> };
    };
    let dark = itertools::iproduct!(0..code.size(), 0..code.size()).filter(|&(y, x)| code.get_module(x, y));
    let path: String = dark.map(|(y, x)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg class="qr" data-testid="share-qr" role="img" aria-label={say!(lang, "链接的二维码", "QR code of the link")}
            viewBox={format!("0 0 {side} {side}")} style={format!("--modules:{side}")}>
            // Part of the drawing, since a forced dark mode would darken a background and leave the modules black.
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path} fill="#000" />
        </svg>
    }
}
