// Asks for a name, and has a small scenario written under it.

import { api, type Schema } from "../api/client";
import { Button, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import css from "./forms.module.css";
import { useSay } from "./say";

type Props = { folder: string; onMade: (entry: Schema["WorldEntry"]) => void; onClose: () => void };

export function NewWorld({ folder, onMade, onClose }: Props) {
  const say = useSay();
  const make = api.useMutation("post", "/api/worlds", { onSuccess: onMade });
  return (
    <Dialog title={say("new_world")} onClose={onClose}>
      <form className={css.form} action={(form) => make.mutate({ body: { name: String(form.get("name")) } })}>
        <p className={css.hint}>
          {say("new_about")} <code>{folder}</code>
        </p>
        <Field label={say("folder_name")}>
          <input name="name" required maxLength={40} defaultValue={say("my_world")} />
        </Field>
        <Failure error={make.error} />
        <footer>
          <Button kind="seal" type="submit" disabled={make.isPending}>
            {say("create")}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
