// The static site: the same page, with its backend in this browser.

// The backend must be in place before the page shows its first screen.
import "./install-backend.js";
import "../app.js";
