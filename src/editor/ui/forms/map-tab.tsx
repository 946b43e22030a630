import type { JSX } from "preact";
import { thumbnailUrl } from "../../../art/current.ts";
import { type Decor, SCENES_OF } from "../../../core/vocabulary.ts";
import { mapSchema, rulesSchema } from "../../../map/schema.ts";
import { makeOffice } from "../../model/room-edits.ts";
import { fieldsOf } from "./control.ts";
import { Fields, type FormProps } from "./field.tsx";
import { byPicture } from "./pickers.tsx";

const FILE_NAMES = ["$schema", "formatVersion"];
/** Its lists and its rules have forms of their own. */
const PLAIN_FIELDS = [...fieldsOf(mapSchema)].filter(
  ([, { kind }]) => kind !== "list" && kind !== "object",
);
const DECOR_FIELD = byPicture((decor: Decor) => thumbnailUrl(SCENES_OF[decor][0]));
const RULES_FIELDS = fieldsOf(rulesSchema);

export function MapTab(form: FormProps): JSX.Element {
  const { plan } = form.sheet;
  return (
    <div class="ed-form">
      <h2>The building</h2>
      <Fields
        {...form}
        path={[]}
        fields={PLAIN_FIELDS.filter(([name]) => !FILE_NAMES.includes(name))}
        actual={plan}
        special={{
          decor: DECOR_FIELD,
          office: { change: (sheet, id) => makeOffice(sheet, id as string) },
        }}
      />
      <h3>Time and power</h3>
      <Fields {...form} path={["rules"]} fields={RULES_FIELDS} actual={plan.rules} />
      <h3>The file</h3>
      <Fields
        {...form}
        path={[]}
        fields={PLAIN_FIELDS.filter(([name]) => FILE_NAMES.includes(name))}
        actual={{}}
      />
    </div>
  );
}
