// Putting a user's text in a message.

const LONGEST = 60;

/** @param {string} text */
export const quoted = (text) => `"${text.slice(0, LONGEST)}${text.length > LONGEST ? "..." : ""}"`;
