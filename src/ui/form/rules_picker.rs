use yew::prelude::*;

use crate::game::{Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::Named;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Action;
use crate::ui::widgets::{Choice, Menu};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

#[component]
pub fn PresetMenu(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let onchoose = use_send().with(Action::Rules);
    let preset = |preset: Preset| Choice::new(preset.rules(), preset.key(), preset.name(lang));
    let mut choices = Vec::from_iter(Preset::all().map(preset));
    if rules.preset().is_none() {
        choices.push(Choice::new(rules, "custom", rules.name(lang)));
    }
    html! { <Menu<Rules> name="rules" label={say!(lang, "规则", "Rules")} {choices} chosen={rules} {onchoose} /> }
}

/// A menu for each switch, folded away.
#[component]
pub fn SwitchMenus(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let onchoose = use_send().with(Action::Rules);
    let setting = |setting: Setting| Choice::new(rules.with(setting), setting.key(), setting.name(lang));
    html! {
        <details>
            <summary>{ say!(lang, "逐条调整规则", "Adjust the rules one by one") }</summary>
            <div class="switches">
                for switch in Switch::all() {
                    <Menu<Rules> name={switch.key()} label={switch.name(lang)} chosen={rules} onchoose={&onchoose}
                        choices={Vec::from_iter(switch.settings().into_iter().map(setting))} />
                }
            </div>
        </details>
    }
}
