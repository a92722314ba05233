// The page for a link that no longer works.

import { $, likeliestLanguage, speak } from "./common.js";

$("language").onchange = () => speak((localStorage.language = $("language").value));
await speak(await likeliestLanguage());
