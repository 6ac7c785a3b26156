import { t } from "./words.js";

export function topicName(topic) {
  return {
    country: t("Country"), capital: t("Capital"), fact: t("Fact"), locate: t("Find on the map"), joker: t("Joker"),
    currency: t("Currency"), language: t("Language"), religion: t("Religion"), area: t("Area"),
    population: t("Population"), export: t("Exports"),
  }[topic];
}
