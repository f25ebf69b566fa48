use yew::prelude::*;

use super::dialog_frame::DialogFrame;
use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::ScreenAction;
use crate::ui::widgets::{Switch, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether `?` opens this dialog.
    pub shortcut: bool,
}

#[component]
pub fn KeysDialog(&Props { shortcut }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let rows = [
        (
            "`←` `→` `PageUp` `PageDown`",
            say!(
                lang,
                "后退、前进一手；单步时是一个操作，看代码时是一行",
                "Back or forward by a turn, a small step or a line of code"
            ),
        ),
        (
            "`↑` `↓` `Enter`",
            say!(lang, "全屏时也能后退、前进，翻页笔都能用", "In full screen these step too, so any clicker works"),
        ),
        ("`Home` `End`", say!(lang, "回到开局、跳到最后", "To the first or the last turn")),
        (&say!(lang, "`空格`", "`Space`"), say!(lang, "播放或暂停", "Play or pause")),
        ("`Tab` `Enter`", say!(lang, "移到下一个控件、按下它", "Move to the next control, and press it")),
        ("`?` `Esc`", say!(lang, "打开、关闭这张表", "Open or close this list")),
    ];
    html! {
        <DialogFrame title={say!(lang, "快捷键", "Keys")}>
            <table>
                <tr>
                    <th scope="col">{ say!(lang, "按键", "Key") }</th>
                    <th scope="col">{ say!(lang, "作用", "What it does") }</th>
                </tr>
                for (keys, action) in rows {
                    <tr><th scope="row">{ rich(keys) }</th><td>{ action }</td></tr>
                }
            </table>
            <Switch label={say!(lang, "按 ? 打开这张表", "Open this list with ?")} on={shortcut}
                onclick={send.click(ScreenAction::ToggleShortcut)} />
        </DialogFrame>
    }
}
