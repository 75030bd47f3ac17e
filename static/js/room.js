// The server draws the room. These modules add only what belongs to one person's page.

import "./connection.js";
import "./swaps.js";
import "./guard.js";
import "./forms.js";
import "./chat.js";
import "./panels.js";
import "./feeds.js";
import "./camera.js";
import "./tips.js";
import "./choosing.js";
import "./keeping.js";
import "./holding.js";
import "./hints.js";
import "./table-menu.js";
import "./board-description.js";
import "./focus.js";
import "./reference.js";
import "./pointing.js";
import "./suggesting.js";
import "./suggestions.js";
import "./recap.js";
import "./opening.js";
import "./ending.js";
import "./alerts.js";
import { announce } from "./page.js";

announce("painted");
