import "./controls.js";
import "./forms.js";
import "./taps.js";

document.body.dataset.ready = "";
