import { t } from "./words.js";

export function topicName(topic) {
  return {
    country: t("Country"), capital: t("Capital"), fact: t("Fact"), locate: t("Find on the map"), joker: t("Joker"),
    currency: t("Currency"), language: t("Language"), religion: t("Religion"), area: t("Area"),
    population: t("Population"), export: t("Exports"), name: t("Name the lit one"), label: t("Label the map"),
    neighbour: t("A neighbour"), neighbour_count: t("Number of neighbours"), peak: t("Highest point"), altitude: t("Its altitude"),
    coast: t("Coast or no coast"), city: t("A large city"), nearest_capital: t("Nearest capital"), river: t("A river"), sea: t("A sea"),
    line: t("A line of the globe"), plot: t("Plot the coordinates"), read: t("Read the coordinates"), hemisphere: t("Hemisphere"),
  }[topic] ?? (topic.startsWith("field:") ? topic.slice("field:".length) : undefined);
}

/** What a card asks: one of study's skills, or any other kind of question. */
export function skillName(kind) {
  return {
    country: t("Name the flag"), flag: t("Find the flag"), capital: t("Name the capital"), capital_of: t("Whose capital?"),
    locate: t("Find on the map"), shape: t("Name the lit one"),
  }[kind] ?? topicName(kind) ?? t("Fact");
}
