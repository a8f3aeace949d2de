// Days as this device counts them, written as "2027-01-31".

import { dateFormat } from "../words.js";

/** @param {Date} date */
export const dayOf = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

export const today = () => dayOf(new Date());

/** The day's noon, which no change of the clocks skips. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const written = (day, parts) => dateFormat(parts).format(dateOf(day));
