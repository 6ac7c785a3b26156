import { t } from "./words.js";

export function topicName(topic) {
  return {
    country: t("Country"), capital: t("Capital"), fact: t("Fact"), locate: t("Find on the map"), joker: t("Joker"),
    currency: t("Currency"), language: t("Language"), religion: t("Religion"), area: t("Area"),
    population: t("Population"), export: t("Exports"),
  }[topic];
}

/** What a card asks: one of study's skills, or any other kind of question. */
export function skillName(kind) {
  return {
    country: t("Name the flag"), flag: t("Find the flag"), capital: t("Name the capital"), capital_of: t("Whose capital?"),
    locate: t("Find on the map"), shape: t("Name the shape"),
  }[kind] ?? topicName(kind) ?? t("Fact");
}
