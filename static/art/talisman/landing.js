// Tapping a lit space also tells what is there, since that is what the choice turns on.

import { one, when } from "../../js/page.js";
import { showTip } from "../../js/tips.js";

when("tap", () => {
  const space = one(".space[data-ui-chosen]");
  if (space) showTip(space);
});
