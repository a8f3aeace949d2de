// Reads prompts aloud, for a player who can't read them.

const voice = window.speechSynthesis;
/** What was last asked for, until it is heard to begin. */
let unheard = "";

// Safari drops all speech until some is asked for during a tap. So the first tap says what was dropped, or nothing.
const unlock = () => (unheard ? speak(unheard) : voice?.speak(new SpeechSynthesisUtterance("")));
addEventListener("click", unlock, { once: true, capture: true });

/** Android writes "en_US". @param {SpeechSynthesisVoice} it */
const tagOf = ({ lang }) => lang.split(/[-_]/, 2).join("-");

/** In the page's language, and in place of whatever was being said. @param {string} sentence */
export function speak(sentence) {
  if (!voice) return;
  unheard = sentence;
  voice.cancel();
  if (!sentence) return;
  const { lang } = document.documentElement;
  // A voice that is not on the device sends its words elsewhere, and fails with no internet.
  const local = voice.getVoices().filter((it) => it.localService && tagOf(it).split("-")[0] === lang.split("-")[0]);
  const accented = local.filter((it) => tagOf(it) === navigator.language);
  const choices = accented.length ? accented : local;
  const defaults = choices.filter((it) => it.default);
  const chosen = defaults[0] ?? choices[0];
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), {
    lang: chosen ? tagOf(chosen) : lang,
    // Safari calls every voice the default, its joke voices too. Given only a language, it takes the real default.
    voice: defaults.length > 1 ? null : (chosen ?? null),
    rate: 0.95,
    onstart: () => (unheard = ""),
  });
  voice.speak(utterance);
}
