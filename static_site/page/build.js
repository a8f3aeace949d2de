// What the build wrote into the page.

/**
 * @type {{version: string, server: string | null, token: string, loader: string, lock: object,
 *   bundles: {path: string, size: number}[], snapshot: string,
 *   firstScreen: {key: string, answers: Record<string, string>}, languages: Record<string, string>}}
 */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** The folder that the site is served from. */
export const siteUrl = new URL(".", document.baseURI);
