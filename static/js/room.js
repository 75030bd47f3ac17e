// The server draws the room. These modules add only what belongs to one person's page.

import "./connection.js";
import "./forms.js";
import "./panels.js";
import "./feeds.js";
import "./camera.js";
import "./tips.js";
import "./choosing.js";
import "./keeping.js";
import "./hints.js";
import "./house.js";
import "./reference.js";
import { announce } from "./page.js";

announce("painted");
