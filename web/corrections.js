// Where the teacher has the last word on the atlas.

import { h } from "./dom.ts";
import { button, flag, masthead, tick } from "./parts.js";
import { select } from "./select.ts";
import { picker } from "./map/picker.ts";
import { topicName } from "./topics.js";
import { t } from "./words.js";

function field(label, value, onchange, after) {
  return h("div.fact", null, h("label", null, h("span", null, label),
    h("input.field", { key: value, maxlength: 600, mounted: (input) => (input.value = value), onchange: (event) => onchange(event.target.value) })), after);
}

const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

function capitalMap(app) {
  const { code, pin, frame } = app.state.chosen;
  return [
    h(pin ? "p.quiet" : "p.caution", null, pin ? t("Click the map to move the capital.") : t("Click the map where the capital is. Until then it has no pin.")),
    h("div.pointing.capital-map", { ref: bringIntoView }, picker(app, `capital ${code}`, {
      lit: [code], snaps: false, frame: [frame[0], frame[1], Math.max(1, 1.1 * frame[2])], pins: pin ? [{ position: pin }] : [], onpick: (position) => app.send({ do: "place_capital", code, position }),
    })),
  ];
}

function country(app) {
  const { chosen, six_continents } = app.state;
  const correct = (name) => (text) => app.save(`${chosen.code} ${name}`, { do: "correct", code: chosen.code, field: name, text });
  const restore = (name) => chosen.facts[name] !== chosen.usual[name] && button(".link", t("Restore"), () => correct(name)(""));
  const labels = {
    name: t("Name"), capital: t("Capital"), currency: t("Currency"), language: t("Language"), religion: t("Religion"),
    population: t("Population"), area: `${t("Area")} (km²)`, peak: t("Highest point"), altitude: t("Its height (m)"),
  };
  const spell = (topic, label) => field(label, chosen.spellings[topic] ?? "", (text) => app.save(`${chosen.code} also ${topic}`, { do: "spell", code: chosen.code, topic, text }));
  return h("div.stack-of-fields", { key: chosen.code },
    h("div.card-head", null, chosen.picture && flag(app, chosen), tick(chosen.picture ? t("Leave this country out of games and sets") : t("Leave this place out of sets"), chosen.left_out, (on) => app.send({ do: "leave_out", on }))),
    h("div.facts", null,
      Object.entries(labels).filter(([name]) => name in chosen.facts).map(([name, label]) => field(label, chosen.facts[name], correct(name), restore(name))),
      chosen.picture && h("div.fact", null, h("label", null, h("span", null, t("Continent")),
        select(t("Continent"), chosen.facts.continent, Object.entries(six_continents), correct("continent"))), restore("continent")),
      spell("country", chosen.picture ? t("Also accept, for the country") : t("Also accept, for the name")), "capital" in chosen.facts && spell("capital", t("Also accept, for the capital"))),
    chosen.picture && (!chosen.pin || chosen.facts.capital !== chosen.usual.capital) && capitalMap(app),
    h("p.quiet", null, t("Part several answers with semicolons. A change is saved when you leave its field.")));
}

export function corrections(app) {
  const { chosen, changed, switches, one_america, place_names, maps, chosen_map } = app.state;
  const choose = (code) => app.send({ do: "choose", code });
  const [label, none] = chosen_map === "countries" ? [t("Country"), t("Choose a country")] : [t("Place"), t("Choose a place")];
  return h("div.desk", { key: "corrections" },
    masthead(app, t("Correct the atlas")),
    h("div.setup-sections", null,
      h("section.paper", null,
        select(t("Map"), chosen_map, maps, (map) => app.send({ do: "choose", map })),
        select(label, chosen?.code ?? "", [["", none], ...place_names.map((place) => place.slice(0, 2))], choose),
        chosen ? country(app) : h("p.quiet", null, t("Correct a fact, accept another spelling, or leave a place out. Your changes hold in every game, set and worksheet, and after an upgrade."))),
      h("section.paper", null,
        h("h2", null, t("Ask about")),
        h("div.topics", null, Object.entries(switches).map(([topic, isOn]) => tick(topicName(topic), isOn, (on) => app.send({ do: "switch", topic, on })))),
        h("h2", null, t("Continents")),
        tick(t("Count the Americas as one continent"), one_america, (on) => app.send({ do: "one_america", on })),
        changed.length > 0 && h("h2", null, t("Places that you have changed")),
        h("div.chips", null, changed.map(([code, name]) => h("button.chip", { type: "button", onclick: () => choose(code) }, name))))));
}
