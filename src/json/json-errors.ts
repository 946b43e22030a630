/** Says what is wrong with broken JSON, for someone who may never have written any. */
import { quote, type Span } from "./diagnostic.ts";
import type { Problem } from "./report.ts";

const EXPLANATIONS: Record<string, [message: string, hint?: string]> = {
  CommaExpected: ["A comma is missing before this."],
  ColonExpected: ["A colon is missing before this.", 'A field is written "name": value.'],
  CutOff: ["The file ends too soon.", "It may have been cut off."],
  FieldInList: ["A field cannot stand here.", "Look for a missing ] or { before it."],
  PropertyNameExpected: [
    "A field's name in double quotes belongs here.",
    "Look for a stray comma, or a missing } before it.",
  ],
  ValueExpected: ["A value is missing here.", "Look for a stray comma or bracket."],
  CloseBraceExpected: ["A closing } is missing."],
  CloseBracketExpected: ["A closing ] is missing."],
  EndOfFileExpected: ["There is more text after the end.", "Look for an extra } or ] before it."],
  UnexpectedEndOfComment: ["This comment never ends.", "Close it with */."],
  UnexpectedEndOfString: ["This text has no closing quote.", "Write a line break in text as \\n."],
  UnexpectedEndOfNumber: ["This number is unfinished."],
  InvalidUnicode: ["\\u needs four hex digits after it."],
  InvalidEscapeCharacter: ["This text has a stray backslash.", "Write a backslash as \\\\."],
  InvalidCharacter: ["This text holds a tab or a control character.", "Write a tab as \\t."],
};

/** After any other error the parser has lost its place, and what it says next misleads. */
const RECOVERABLE = new Set(["CommaExpected", "InvalidEscapeCharacter", "InvalidCharacter"]);

/** The parser asks for a comma before these too, but no comma would help. */
const INSTEAD_OF_COMMA = new Map([
  ["}", "CloseBracketExpected"],
  ["]", "CloseBraceExpected"],
  [":", "FieldInList"],
]);

function hintForSymbol(symbol: string, before: string): string | undefined {
  if (before === '"') return 'Look for a missing quote before it. A quote within text is \\".';
  if (symbol.startsWith("```")) return "No JSON stands between the lines of backticks.";
  if (/^(NaN|Infinity)$/.test(symbol)) return "Write a number in digits.";
  if (/^['“”‘’„«`]/.test(symbol)) return 'Use straight double quotes: "like this".';
  if (symbol.startsWith("#")) return "A comment begins with //, and a color goes in double quotes.";
  if (/^(true|false|null|none)$/i.test(symbol)) return "Write true, false or null in lower case.";
  if (/^[+.]\d/.test(symbol)) return "A number begins with a digit or a minus sign: 0.5.";
  return /^[\p{L}_$]/u.test(symbol) ? "Names and text go in double quotes." : undefined;
}

/** `parserError` is the parser's name for it. */
export function explainSyntax(
  parserError: string,
  text: string,
  at: Span,
): Problem & { recoverable: boolean } {
  const symbol = text.slice(at.offset, at.offset + at.length);
  const error = (parserError === "CommaExpected" && INSTEAD_OF_COMMA.get(symbol)) || parserError;
  const cutOff = at.offset >= text.length && !error.startsWith("Close");
  const [message, hint] = EXPLANATIONS[cutOff ? "CutOff" : error] ?? [
    `${quote(symbol)} is not JSON.`,
    hintForSymbol(symbol, text[at.offset - 1]),
  ];
  return { code: "bad-json", message, hint, at, recoverable: RECOVERABLE.has(error) };
}
