use yew::prelude::*;

use crate::game::{Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::Named;
use crate::ui::context::use_lang;
use crate::ui::state::Action;
use crate::ui::widgets::{Choice, Menu};

/// The key of rules that are no preset.
const CUSTOM: &str = "custom";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

/// The preset menu, with the switches behind it.
#[component]
pub fn RulesPicker(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let preset = |preset: Preset| Choice::new(preset.key(), preset.name(lang), Action::Rules(preset.rules()));
    let mut presets = Vec::from_iter(Preset::all().map(preset));
    if rules.preset().is_none() {
        presets.push(Choice::new(CUSTOM, rules.name(lang), Action::Rules(rules)));
    }
    let setting = |setting: Setting| Choice::new(setting.key(), setting.name(lang), Action::Rules(rules.with(setting)));
    html! {
        <div class="rules-picker">
            <Menu name="rules" label={say!(lang, "规则", "Rules")} choices={presets} chosen={rules.preset().map_or(CUSTOM, Preset::key)} />
            <details>
                <summary>{ say!(lang, "逐条调整规则", "Adjust the rules one by one") }</summary>
                <div class="switches">
                    for switch in Switch::all() {
                        <Menu name={switch.key()} label={switch.name(lang)} chosen={rules.get(switch).key()}
                            choices={Vec::from_iter(switch.settings().into_iter().map(setting))} />
                    }
                </div>
            </details>
        </div>
    }
}
