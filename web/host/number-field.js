// A field for a whole number from 1 up. Only the panel has any.

import { field } from "../lib/controls.js";

/** @param {string} label @param {Record<string, any>} props */
export const numberField = (label, props) =>
  field(label, { type: "number", min: 1, required: true, ...props });
