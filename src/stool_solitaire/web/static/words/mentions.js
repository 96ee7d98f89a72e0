// Cards in sentences. A sentence holds each as "{TH}", and the page spells or draws it.

import { cardName } from "../core/cards.js";
import { capital } from "./numbers.js";

/** Splitting a text by this leaves its cards in the odd places. */
export const MENTION = /\{([A2-9TJQK][CDHS])\}/g;

/** @param {string} card */
export const mention = (card) => `{${card}}`;

/**
 * Name each card in full. One that begins a sentence takes a capital.
 * @param {string} text
 */
export const spelt = (text) =>
  text.replace(MENTION, (_, card, index) =>
    /(^|[.!?] |\n)$/.test(text.slice(0, index)) ? capital(cardName(card)) : cardName(card),
  );
