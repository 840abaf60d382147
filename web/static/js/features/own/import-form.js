/** @import { Data, Scene } from "../../state/types.js" */
import { boot, t } from "../../state/boot.js";
import { namesOf, summaryOf } from "../../state/names.js";
import { isUnlabelled } from "../../state/points.js";
import { el, iconButton } from "../../widgets/dom.js";
import { checkbox } from "../../widgets/fields.js";

/**
 * The answer of POST /api/preview. Its Go twins are in service/imports and datasets/importer/preview.go.
 * @typedef {object} Preview
 * @property {Table} [table]
 * @property {Result} [result]
 * @property {string} [problem]
 * @property {string} [code]
 * @property {string[]} encodings
 *
 * @typedef {object} Table
 * @property {{name: string, numeric: boolean, id: boolean}[]} columns
 * @property {string[][]} rows
 * @property {number} rowCount
 * @property {number} titleLines
 * @property {string} header
 * @property {string} x
 * @property {string} y
 * @property {string} label
 * @property {{name: string, count: number}[]} classes
 * @property {number} classCount
 * @property {string} positive
 * @property {string} negative
 * @property {string[]} [sheets]
 * @property {string} [sheet]
 * @property {boolean} [unsupervised] Added by the page: without a label, its rows are plain points and no regression.
 *
 * @typedef {{classes: string[], rest: boolean, skipped: number, otherClasses: number, scene: Scene}} Result
 * @typedef {Record<string, string>} Choice Query parameters of the import.
 */

const ROLES = /** @type {const} */ (["x", "y", "label"]);
const MOST_COLUMNS = 40;
const SWAP = "M4 7h12M13 4l3 3-3 3M16 13H4M7 10l-3 3 3 3";

/**
 * How the file is read: its sheet, its encoding and its decimal mark, each only where there is a choice to make.
 * @param {Preview} preview
 * @param {Choice} choice
 * @param {string[]} sheets
 * @param {(choice: Choice) => void} choose
 */
export function readingFields({ table, code, encodings }, choice, sheets, choose) {
  const marks = [
    ["point", t("import.decimal.point")],
    ["comma", t("import.decimal.comma")],
  ];
  const scripts = encodings.map((label) => [label, `${t(`import.encoding.${label}`)} (${label})`]);
  return [
    sheets.length > 1 && select("sheet", twice(sheets), table?.sheet ?? choice.sheet, (sheet) => choose({ sheet })),
    (code === "error.import.encoding" || choice.encoding) &&
      select("encoding", scripts, choice.encoding, (encoding) => choose({ encoding })),
    (code === "error.import.ambiguous" || choice.decimal) &&
      select("decimal", marks, choice.decimal, (decimal) => choose({ ...choice, decimal })),
  ];
}

/**
 * Whether the first row holds names, in the formats that leave it open. Other names undo the choice of columns.
 * @param {Table | undefined} table
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function headerField(table, choice, choose) {
  const header = table?.header ?? choice.header;
  if (!header) return null;
  const { x, y, label, labelled, positive, negative, ...reading } = choice;
  const field = checkbox(t("import.header"), (on) => choose({ ...reading, header: on ? "yes" : "no" }), "header");
  field.show(header === "yes");
  field.element.querySelector("input")?.setAttribute("id", "import-header");
  return field.element;
}

/**
 * The choices of columns and classes. Choosing what another field has swaps the two.
 * @param {Table} table
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 * @param {Data} [training] If the file is to test its model, its classes are settled.
 */
export function columnFields(table, choice, choose, training) {
  const { x, y, label, positive, negative } = table;
  const shown = { ...choice, x, y, label };
  const names = twice(table.columns.map(({ name }) => name));
  const roles = training && isUnlabelled(training) ? ROLES.slice(0, 2) : ROLES;
  const columns = roles.map((role) => {
    const none =
      role === "label" && !training ? [["", t(table.unsupervised ? "import.label.none" : "import.label.regress")]] : [];
    const pick = (/** @type {string} */ name) => {
      const other = name && ROLES.find((other) => table[other] === name);
      const next = { ...shown, ...(other && { [other]: table[role] }), [role]: name };
      const labelled = next.label ? "" : "no";
      choose(next.label === label ? { ...next, labelled } : { ...next, labelled, positive: "", negative: "" });
    };
    return select(role, [...none, ...names], table[role], pick, roleName(table, role));
  });
  if (table.classes.length < 2 || training) return columns;
  const classes = table.classes.map(({ name, count }) => [name, `${name} (${count})`]);
  const rest = classes.length > 2 ? [["", t("import.rest")]] : [];
  const swap = iconButton(SWAP, t("import.swap"), () => choose({ ...shown, positive: negative, negative: positive }));
  swap.id = "import-swap";
  const keepable = table.classCount > 2 && table.classCount <= boot.tables.limits.classes;
  const all = keepable ? [["", t("import.all", { count: table.classCount })]] : [];
  const keeps = keepable && !positive;
  /** @param {string} name */
  const choosePositive = (name) =>
    choose({ ...shown, positive: name, negative: name && (name === negative ? positive : negative) });
  const sides = el(
    "div",
    { class: "import-sides" },
    select("positive", [...all, ...classes], positive, choosePositive, t(keeps ? "import.classes" : "import.positive")),
    positive && negative ? swap : null,
    !keeps &&
      select("negative", [...rest, ...classes], negative, (name) =>
        choose({ ...shown, negative: name, positive: name === positive ? negative : positive }),
      ),
  );
  return [...columns, sides];
}

/** @type {(table: Table, role: string) => string} */
const roleName = (table, role) =>
  t(table.label || table.unsupervised || role === "label" ? `import.${role}` : `import.${role}.regress`);

/**
 * What a file of test points starts with, which is the training data's columns, and what it must have.
 * @param {Data} training
 * @returns {{opening: Choice, fixed: Choice}}
 */
export function testChoices(training) {
  const { x = "", y = "" } = training.names ?? {};
  const known = JSON.stringify(namesOf(training).classes);
  return { opening: { x, y }, fixed: isUnlabelled(training) ? { labelled: "no", known: "[]" } : { known } };
}

/**
 * The table as it will be under a choice, as far as that is known before the server answers.
 * @param {Table} table
 * @param {Choice} choice
 * @returns {Table}
 */
export function foreseen(table, choice) {
  const { x, y, label, positive, negative, header, sheet } = { ...table, ...choice };
  return {
    ...table,
    x,
    y,
    label,
    positive,
    negative,
    header,
    sheet,
    classes: label === table.label ? table.classes : [],
  };
}

/**
 * A choice without the columns and classes that the table lacks.
 * @param {Table} table
 * @param {Choice} choice
 * @returns {Choice}
 */
export function applicable(table, choice) {
  /** @type {(list: {name: string}[], role: string) => boolean} */
  const lacks = (list, role) => Boolean(choice[role]) && !list.some(({ name }) => name === choice[role]);
  const gone = ROLES.filter((role) => lacks(table.columns, role)).map(String);
  const sides = ["positive", "negative"];
  if (gone.includes("label") || (gone.length === 0 && sides.some((side) => lacks(table.classes, side))))
    gone.push(...sides);
  return Object.fromEntries(Object.entries(choice).filter(([name]) => !gone.includes(name)));
}

/**
 * The first rows, with the chosen columns marked.
 * @param {Table} table
 */
export function previewTable(table) {
  const columns = table.columns
    .map(({ name, numeric }, index) => ({ name, numeric, index, role: ROLES.find((role) => table[role] === name) }))
    .filter(({ index, role }) => role || index < MOST_COLUMNS);
  /** @param {(typeof columns)[number]} column */
  const kind = ({ role, numeric }) => [role && "chosen", numeric && "numeric"].filter(Boolean).join(" ");
  const heads = columns.map((column) => {
    const badge = column.role && el("span", { class: "role" }, roleName(table, column.role));
    return el("th", { scope: "col", class: kind(column), title: column.name }, badge, column.name);
  });
  const rows = table.rows.map((cells) =>
    el("tr", {}, ...columns.map((column) => el("td", { class: kind(column) }, cells[column.index]))),
  );
  return el(
    "div",
    { class: "import-table", tabindex: 0, role: "region", "aria-label": t("import.table") },
    el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows)),
  );
}

/**
 * What became of every row.
 * @param {Result} result
 * @param {Table} table
 * @param {Data} [training]
 */
export function account(
  { classes, rest, skipped, otherClasses, scene: { data } },
  { titleLines, classCount, unsupervised },
  training,
) {
  const { x, y, positive, negative } = namesOf(data);
  const values = { x, y, positive, negative: rest ? classes[0] : negative, count: data.points?.length ?? 0 };
  const unlabelled = unsupervised ? "import.points.plain" : "import.points.regress";
  const kind =
    classes.length > 2
      ? "import.points.classes"
      : classes.length === 0
        ? unlabelled
        : rest
          ? "import.points.rest"
          : "import.points";
  const { classes: limit } = boot.tables.limits;
  const trained = training?.names;
  return [
    training ? t("import.points.test", values) : t(kind, { ...values, classes: summaryOf(data) }),
    trained?.x &&
      trained.y &&
      (trained.x !== x || trained.y !== y) &&
      t("import.test.columns", { x, y, first: trained.x, second: trained.y }),
    training?.test && t("import.test.replace", { count: training.test.length }),
    rest && classCount > limit && t("import.tooMany", { count: classCount, limit }),
    data.test && t("import.test", { count: data.test.length }),
    skipped > 0 && t("import.skipped", { count: skipped }),
    otherClasses > 0 && t("import.others", { count: otherClasses }),
    titleLines > 0 && t("import.titles", { count: titleLines }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string[]} names */
function twice(names) {
  return names.map((name) => [name, name]);
}

/**
 * @param {string} name
 * @param {string[][]} options Each a value and its text.
 * @param {string | undefined} value
 * @param {(value: string) => void} onChange
 */
function select(name, options, value, onChange, label = t(`import.${name}`)) {
  const unset = !options.some(([option]) => option === value);
  const field = el(
    "select",
    { name, id: `import-${name}`, onchange: ({ target }) => onChange(target.value) },
    unset && el("option", { value: "", disabled: true, selected: true }, t("import.choose")),
    ...options.map(([option, text]) => el("option", { value: option, selected: option === value }, text)),
  );
  return el("div", { class: "labelled" }, el("label", { for: field.id }, label), field);
}
