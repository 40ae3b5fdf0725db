//! Words for effects. Each says what "you" do, so that it fits after any moment.

use serde::Deserialize;
use serde_json::{Value, json};
use suns_base::content::Span;
use suns_combat::content::{Effect, Moment, Reaction};
use suns_game::Content;

use crate::Words;
use crate::launches::{Launch, Power};

impl Words {
    /// An effect that no moment sets off, such as an Extension's, at that place in its spans.
    pub fn effect_text(&self, content: &Content, effect: Effect, roll: f32) -> String {
        self.effect(content, effect, roll, None)
    }

    /// Some such effects that happen together.
    pub(crate) fn effects(&self, content: &Content, effects: &[Effect]) -> String {
        self.list(effects.iter().map(|effect| self.effect_text(content, *effect, Reaction::ROLL)))
    }

    pub(crate) fn effect(
        &self,
        content: &Content,
        effect: Effect,
        roll: f32,
        on: Option<Moment>,
    ) -> String {
        if let Some(launch) = Launch::of(content, effect, on) {
            return self.launch(content, &launch);
        }
        let variant = match &effect {
            Effect::Afflict(status) => return self.affliction(content, status),
            Effect::Boost(status) => return self.boost(content, status),
            Effect::Recall(status) => return self.recall(content, status),
            Effect::Spread { status, .. } | Effect::Consume { status } => status.as_str(),
            Effect::Strike { kind, .. } => kind.into(),
            Effect::Barrier { arc_degrees, .. } if *arc_degrees >= 360.0 => "round",
            Effect::Nova { .. } if !on.is_some_and(Moment::has_weapon) => "round",
            Effect::Shove { speed, .. } if *speed < 0.0 => "pull",
            _ => "plain",
        };
        let key = self.variant(&format!("effect.{}", effect.id()), variant);
        self.fill(&key, &self.effect_values(effect, roll, on))
    }

    /// The placeholders of some effects, for a text that is written by hand.
    pub(crate) fn values_of(&self, effects: &[Effect]) -> Vec<(String, String)> {
        effects
            .iter()
            .flat_map(|effect| self.effect_values(*effect, Reaction::ROLL, None))
            .collect()
    }

    /// Each of its fields by name, so that a new effect needs only its text.
    fn effect_values(
        &self,
        effect: Effect,
        roll: f32,
        on: Option<Moment>,
    ) -> Vec<(String, String)> {
        let mut values = Vec::new();
        let fields = json!(effect)[effect.id()].as_object().cloned();
        for (field, value) in fields.into_iter().flatten() {
            let span = Span::deserialize(&value).map(|span| span.at(roll));
            let number = span.or(f32::deserialize(&value)).unwrap_or_default();
            let mut put = |name: &str, text| values.push((name.to_owned(), text));
            match (field.as_str(), &value) {
                ("status" | "name", Value::String(id)) => put("status", self.name("status", id)),
                ("hit", _) => {
                    put("hit", self.compact(number));
                    put("damage", self.damage(number, Power::Weapon));
                }
                ("share", _) => {
                    put("share", self.percent(number));
                    put("damage", self.damage(number, Power::shared_at(on)));
                }
                ("leaps", _) => {
                    put("leaps", self.compact(number));
                    put("enemies", self.count("target.count", number));
                }
                ("fire_rate", _) => put("rate", self.percent(number - 1.0)),
                ("speed", _) => put("speed", self.percent(number - 1.0)),
                ("drain" | "recharge", _) => put(&field, self.percent(number)),
                ("arc_degrees", _) => put("arc", self.compact(number)),
                _ => put(&field, self.compact(number)),
            }
        }
        values
    }
}
